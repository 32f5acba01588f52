import { describe, expect, it } from 'vitest'
import { readNumber } from '../../../src/core/editing/number-text'
import { readCell } from '../../../src/core/tables/cells/read-cell'
import { edited, EMPTY, importInto, textCell, workbookOf, writeBack } from './support'

const under = (preset, rules = {}) => ({ format: 1, rules: { preset, ...rules } })
const table = (lines) => `${lines.split(' / ').join('\n')}\n`
const enemies = (lines, project = EMPTY, choices = {}) => importInto(project, table(lines), choices)
const weapons = (lines, project = EMPTY, choices = {}) =>
  enemies(lines, project, { list: 'weapons', ...choices })
const number = (value, style = 0) => `<c s="${style}"><v>${value}</v></c>`
const textRow = (...texts) => `<row>${texts.map(textCell).join('')}</row>`

describe('percentages follow the rules', () => {
  it.each(['Hit / Sword,5,90%', 'Hit / Sword,5,90', 'Hit Chance (%) / Sword,5,90'])(
    'reads %s as points',
    (rest) => {
      const { document, sampleFight } = weapons(`Name,Mt,${rest}`, under('capped'))
      expect(document.weapons[0].accuracy).toBe(90)
      expect(sampleFight).toEqual([
        'Sword hits a target with no defenses 90% of the time, for 5 damage a hit.',
      ])
    },
  )

  it.each([
    'Crit Chance (%),Crit Bonus (%) / Sword,50,15,50',
    'Crit %,critBonusPct / Sword,50,15,50',
    'Critical Rate,Crit Bonus / Sword,50,15%,0.5',
  ])('reads %s as shares', (rest) => {
    const { document } = weapons(`Name,Damage,${rest}`, under('action'))
    expect(document.weapons[0].stats).toEqual({ critChance: 0.15, critBonus: 0.5 })
  })

  it("follows a project's own formulas", () => {
    const rules = {
      rolls: { r: 'd100' },
      stats: ['luck'],
      values: {},
      damage: 'x * (1 + attacker.luck / 100)',
    }
    const project = under('d20', { ...rules, outcomes: [{ name: 'normal', chance: 'r <= accuracy' }] })
    const { document } = weapons('Name,Damage,Hit,Luck / Sword,5,75%,20%', project)
    expect(document.weapons[0]).toMatchObject({ accuracy: 75, stats: { luck: 20 } })
  })

  it('reads and writes a workbook cell that is shown as a percentage', () => {
    const styles = {
      'xl/_rels/workbook.xml.rels':
        '<Relationships><Relationship Id="a" Type="x/worksheet" Target="sheet.xml"/><Relationship Id="b" Type="x/styles" Target="styles.xml"/></Relationships>',
      'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/></cellXfs></styleSheet>',
    }
    const book = workbookOf(
      `${textRow('Name', 'Mt', 'Hit')}<row>${textCell('Sword')}${number(5)}${number(0.9, 1)}</row>`,
      styles,
    )
    const { document } = importInto(under('capped'), book, { list: 'weapons' })
    expect(document.weapons[0].accuracy).toBe(90)
    const { bytes } = writeBack(edited(document, ['weapons', 0, 'accuracy'], 85), book)
    expect(importInto(under('capped'), bytes, { list: 'weapons' }).sample[0].cells[2]).toBe('85%')
  })
})

describe('questions', () => {
  it.each([
    ['scale', 'd20', 'Name,HP,Dmg,resist.fire / Imp,9,1,25 / Yeti,9,1,-50', { resist: { fire: 0.25 } }],
    ['scale', 'd20', 'Name,HP,Dmg,Fire Res / Imp,9,1,25', { resist: { fire: 0.25 } }],
    ['scale', 'action', 'Name,HP,Dmg,Crit Chance / Imp,9,1,15', { stats: { critChance: 0.15 } }],
    ['scale', 'capped', 'Name,HP,Dmg,Hit / Imp,9,1,0.9', { accuracy: 0.9 }],
    ['scale', 'd20', 'Name,HP,Dmg,Hit / Imp,9,1,90%', { accuracy: 90 }],
    ['scale', 'capped', 'Name,HP,Dmg,Hit / Imp,9,1,1', { accuracy: 1 }],
    ['scale', 'capped', 'Name,HP,Dmg,Hit / Imp,9,1,90 / Rat,9,1,0.85', { accuracy: 90 }],
    ['scale', 'action', 'Name,HP,Dmg,Crit Chance [0-100] / Imp,9,1,15', { stats: { critChance: 0.15 } }],
    [
      'scale',
      'd20',
      'Name,HP,Dmg,Fire Res,Ice Res,Acid Res / Imp,9,1,25,1,10',
      { resist: { fire: 0.25, ice: 0.01, acid: 0.1 } },
    ],
    ['scale', 'd20', 'Name,HP,Dmg,Fire Res %,Ice Res / Imp,9,1,25,1', { resist: { fire: 0.25, ice: 0.01 } }],
    ['meaning', '2d10', 'Name,HP (k),Dmg / Imp,15,1', { health: 15 }],
    ['meaning', '2d10', 'Name,HP,Damage,Max Damage / Imp,9,4,12', { damage: '4-12' }],
    ['meaning', '2d10', 'Name,HP,Max HP,Damage / Imp,9,20,4', { health: 9 }],
    ['decimal', '2d10', 'Name,HP,Damage / Drache,1.200,30 / Ratte,50,4', { health: 1200 }],
    ['decimal', '2d10', 'Name,HP,Damage / Drache,9,1.200-1.500', { damage: '1200-1500' }],
    ['decimal', '2d10', 'Name,HP,Dmg,XP / Drache,9,3,2.500 / Ratte,5,4,20', { stats: { xp: 2500 } }],
    ['meaning', '2d10', 'Name,HP,Dmg,Def / Slime,20,6,2', { rating: 2 }],
    ['meaning', '2d10', 'Name,HP,Dmg,Defense,Evasion / Slime,20,6,2,5', { rating: 2, defense: 5 }],
    ['meaning', '2d10', 'Name,HP (Normal),HP (Hard),Dmg / Slime,20,30,2', { health: 20 }],
  ])('asks once about the %s under %s of %s', (about, preset, lines, expected) => {
    const asked = enemies(lines, under(preset))
    expect(asked.questions.map((question) => question.about)).toEqual([about])
    expect(asked.document.enemies).toBeUndefined()
    const { document } = enemies(lines, under(preset), asked.questions[0].answers[0].choices)
    expect(document.enemies[0]).toMatchObject(expected)
    expect(enemies(lines, document)).toMatchObject({ questions: [], changed: [], refusal: null })
  })

  it('asks once for an encoding, and shows how each reads', () => {
    const bytes = Buffer.from('Name,HP,Dmg\n\xafo\xb3nierz,5,1\n', 'latin1')
    const answer = importInto(EMPTY, bytes).questions[0].answers.find(({ label }) =>
      label.startsWith('Żołnierz'),
    )
    const { document } = importInto(EMPTY, bytes, answer.choices)
    expect(document.enemies[0].name).toBe('Żołnierz')
    expect(importInto(document, bytes).refusal).toBeNull()
    const savedAsUnicode = Buffer.from('Name,HP,Dmg\nŻołnierz,7,1\n')
    expect(importInto(document, savedAsUnicode).document.enemies).toMatchObject([
      { name: 'Żołnierz', health: 7 },
    ])
  })

  it('asks nothing about a clear table', () => {
    const lines = 'Name,HP,AC,Dmg,Speed,resist.fire / Wolf,"1,200",2,4-9,1.125,0.5 / Rat,8,1,3,2,-1'
    expect(enemies(lines, under('d20'))).toMatchObject({ questions: [], messages: '', refusal: null })
  })
})

describe('headers', () => {
  it.each([
    'Name,Damage (min),Damage (max) / Sword,4,12',
    'name,mindam,maxdam / Sword,4,12',
    'Name,Dmg Low,Dmg High / Sword,4,12',
    'Name,Min ATK,Max ATK / Sword,4,12',
    'Name,Damage, / ,Min,Max / Sword,4,12',
    ',Damage, / Name,Min,Max / Sword,4,12',
    'Name,Range,,Damage, / ,Min,Max,Min,Max / Sword,0,0,4,12',
    '##var,name,damage / ##type,string,string / ##,what it is,how hard / ,Sword,4-12',
    'name,damage,cost / string,string,int / Sword,4-12,3',
    '# name, damage / Name,Damage / // Axe,9 / Sword,4-12 / #Club,2',
  ])('reads %s', (lines) => {
    expect(weapons(lines)).toMatchObject({
      leftOut: [],
      document: { weapons: [{ name: 'Sword', damage: '4-12' }] },
    })
  })

  it.each(['ATK,DEF', 'Attack,Defense'])('takes %s for damage and rating', (pair) => {
    expect(enemies(`Name,HP,${pair} / Slime,20,6,2`).document.enemies).toEqual([
      { id: 'slime', name: 'Slime', health: 20, damage: 6, rating: 2 },
    ])
  })

  it('takes a signed attack at the tabletop for a bonus to hit', () => {
    expect(enemies('Name,HP,Attack,AC / Orc,20,+4,12', under('d20')).refusal).toContain('needs damage')
  })

  it('finds the numbers that a JSON row nests', () => {
    const text = '[null,{"name":"Bat","stats":{"hp":114.99999999999999,"atk":3,"def":1,"luck":2}}]'
    expect(importInto(EMPTY, text).document.enemies).toEqual([
      { id: 'bat', name: 'Bat', health: 115, damage: 3, rating: 1, stats: { luck: 2 } },
    ])
  })

  it.each([
    ['action', 'Crit Chance,Crit Damage / Sword,4,15%,150%', 'The rules read stats.critBonus'],
    ['d20', 'Damage Bonus / Sword,1d8,+2', 'not added to the damage'],
  ])('says under %s that no rule reads %s', (preset, rest, note) => {
    expect(weapons(`Name,Damage,${rest}`, under(preset)).messages).toContain(note)
  })

  it('names a field that the list lacks', () => {
    const { document, messages } = weapons('Name,Damage,resist.fire / Sword,4,0.5')
    expect(document.weapons[0].stats).toBeUndefined()
    expect(messages).toContain('The weapons list has no field "resist"')
  })

  it('refuses to make perks of what holds none', () => {
    expect(() =>
      enemies('list,id,damage,value / weapons,axe,4, / settings,name,,Game', EMPTY, { list: 'perks' }),
    ).toThrow('no table of perks')
    expect(enemies('Name,HP,Damage / Wolf,5,1', EMPTY, { list: 'perks' }).refusal).toContain(
      'no table of perks',
    )
  })
})

it('reads a range with a bonus as one, or leaves it out', () => {
  const { document, leftOut } = weapons('Name,Damage / A,10-20+1d6 / B,10-20*2 / C,10-20+level')
  expect(document.weapons.map(({ damage }) => damage)).toEqual(['1d11+1d6+9'])
  expect(leftOut.map(({ row }) => row)).toEqual([3, 4])
})

it('does not take two numbers for a fraction', () => {
  const { document, messages } = enemies('Name,HP,Dmg,AC / A,5,1,3/4 / B,5,1,13/15 / C,5,1,17/12')
  expect(document.enemies.map(({ defense }) => defense)).toEqual([0.75, undefined, undefined])
  expect(messages).toContain('"13/15" looks like two numbers')
})

describe('rows that are not data', () => {
  it('leaves titles, totals and repeated headers aside, but not a faulty record', () => {
    const lines =
      'Name,HP,Dmg / Act 1,, / Wolf,5,1 / Subtotal,5, / Name,HP,Dmg / Total Eclipse,9,2 / Rat,,1 / Total,14,3'
    const { added, leftOut } = enemies(lines)
    expect(added.map(({ name }) => name)).toEqual(['Wolf', 'Total Eclipse'])
    expect(leftOut.map(({ row }) => row)).toEqual([7])
  })

  it.each([
    ['Wolf,, / Rat,5,1', 2],
    ['Rat,5,1 / Wolf,, / Bat,2,1', 3],
    ['Rat,5,1 / Dire Wolf', 3],
    ['RAT,5,1 / WOLF,, / BAT,2,1', 3],
  ])('misses a record that has only its name: %s', (lines, row) => {
    expect(enemies(`Name,HP,Dmg / ${lines}`).leftOut).toMatchObject([{ row }])
  })

  it.each([
    'Rat,5,1 / Bosses,, / Bat,2,1',
    'Rat,5,1 / FOREST,, / Bat,2,1',
    'Rat,5,1 / ,, / Forest,, / Bat,2,1',
    'Forest,, / Rat,5,1 / Cave,, / Bat,2,1',
    'Rat,5,1 / Bat,2,1 / All of these are still drafts,,',
  ])('passes over a heading: %s', (lines) => {
    const { added, leftOut } = enemies(`Name,HP,Dmg / ${lines}`)
    expect([added.length, leftOut]).toEqual([2, []])
  })

  it('tells an enemy called Count from a count of the rows', () => {
    expect(enemies('Name,HP,Dmg / Rat,5,2 / Count,900,90').added).toHaveLength(2)
    expect(enemies('Name,HP,Dmg / Rat,5,2 / Count,1,1').added).toHaveLength(1)
  })

  it('does not read a second table under the header of the first', () => {
    const { added, messages } = enemies('Name,HP,Dmg / Wolf,5,1 / Name,Dmg,HP / Rat,1,8')
    expect(added).toHaveLength(1)
    expect(messages).toContain('another table')
  })

  it('uses what the spreadsheet shows, and names what it hides', () => {
    const rows = `${textRow('Name', 'HP', 'HP', 'Dmg')}<row>${textCell('Wolf')}${number(5)}${number(20)}${number(1)}</row><row hidden="1">${textCell('Old')}${number(4)}${number(4)}${number(1)}</row>`
    const sheet = `<worksheet><cols><col min="2" max="2" hidden="1"/></cols><sheetData>${rows}</sheetData></worksheet>`
    const book = workbookOf('', { 'xl/sheet.xml': sheet })
    const { document, messages } = importInto(EMPTY, book)
    expect(document.enemies).toEqual([{ id: 'wolf', name: 'Wolf', health: 20, damage: 1 }])
    expect(messages).toContain('row 3 "Old"')
    expect(importInto(document, book, { hiddenRows: true })).toMatchObject({
      changed: [],
      added: [{ id: 'old' }],
    })
  })
})

describe('annotated cells', () => {
  const TEXT = table(
    'Name,AC,HP,Damage,Fire Resist (%) / Orc,12 (leather armor),11 (2d8+2),2d4+2 piercing,25 / Titan,9*,1.2K,7 (2d4+2) fire,0 / Imp,1,5 hp,10-20+5,0',
  )
  const imported = () => importInto(under('d20'), TEXT).document

  it('reads the number, and the damage type', () => {
    expect(imported().enemies).toMatchObject([
      { defense: 12, health: 11, damage: '2d4+2', damageType: 'piercing', resist: { fire: 0.25 } },
      { defense: 9, health: 1200, damage: '2d4+2', damageType: 'fire' },
      { health: 5, damage: '15-25' },
    ])
  })

  it.each([
    ['1d6 Fire Damage', { damage: '1d6', damageType: 'Fire' }],
    ['10~20+5', { damage: '15-25' }],
    ['30-5+2', { damage: '30-5+2' }],
    ['114.99999999999999', { damage: 115 }],
  ])('reads a damage of %s', (text, row) => {
    expect(weapons(`Name,Damage / Sword,${text}`).document.weapons).toMatchObject([row])
  })

  it.each([
    ['150%', 'a percentage'],
    ['10-20 (+5)', 'a bonus in brackets'],
    ['1d8 slashing + 1d6 fire', 'several kinds of damage'],
  ])('makes no guess at a damage of %s', (text, cause) => {
    expect(weapons(`Name,Damage / Sword,${text} / Axe,4`).leftOut[0].message).toContain(cause)
  })

  it("writes back in the file's own form", () => {
    const tuned = [
      [[0, 'defense'], 14],
      [[0, 'damage'], '3d4'],
      [[0, 'damageType'], 'cold'],
      [[0, 'resist', 'fire'], 0.35],
      [[1, 'health'], 1500],
      [[1, 'damage'], '2d6+3'],
      [
        [3],
        {
          id: 'bat',
          name: 'Bat',
          defense: 3,
          health: 2,
          damage: 1,
          damageType: 'acid',
          resist: { fire: 0.5 },
        },
      ],
    ].reduce((document, [path, value]) => edited(document, ['enemies', ...path], value), imported())
    expect(writeBack(tuned, TEXT, { addRows: true }).text.split('\n').slice(1, 5)).toEqual([
      'Orc,14 (leather armor),11 (2d8+2),3d4 cold,35',
      'Titan,9*,1.5K,10 (2d6+3) fire,0',
      'Imp,1,5 hp,10-20+5,0',
      'Bat,3,2,1 acid,50',
    ])
  })

  it.each([
    ['(3)', -3],
    ['1.2K', 1200],
    ['15%', 0.15],
    ['1,5', 1.5],
    ['1 234,5', 1234.5],
  ])('reads %s as the grid does', (text, value) => {
    expect(readNumber(text)).toBe(value)
    expect(readCell({ type: 'text', text }, 'number', { decimal: '.', certainty: 'known' }).value).toBe(value)
  })
})

it('names a tag that differs from another only in case or spaces', () => {
  const rows = ['dragon', 'dragon', 'DRAGON', ' dragon ', 'fire', 'dire'].map((tag, at) => ({
    name: `M${at}`,
    hp: 5,
    damage: 1,
    tags: [tag],
  }))
  const { messages } = importInto(EMPTY, JSON.stringify(rows), {}, 'monsters.json')
  expect(messages.match(/The tag "[^"]*"/g)).toEqual(['The tag "DRAGON"', 'The tag " dragon "'])
})
