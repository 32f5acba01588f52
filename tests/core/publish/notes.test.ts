import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { formatPercent } from '../../../src/core/wording/numbers'
import { bbcode, html, markdown } from '../../../src/core/publish/markup'
import { writeNotes } from '../../../src/core/publish/write-notes'
import { edited, GAME, notesOf, passOf, textsIn, unescaped } from './pass'

const FORMATS = ['markdown', 'html', 'bbcode']
const entriesOf = (notes) =>
  new Map(notes.sections.flatMap(({ entries }) => entries.map((one) => [one.name, one])))
const notesFor = (edit, options) => notesOf(passOf(GAME, edited(edit), options))

describe('marks', () => {
  test.each([
    ['more damage', (game) => (game.weapons[0].damage = 16), 'Iron Sword', 'Buff'],
    ['less damage', (game) => (game.weapons[0].damage = 9), 'Iron Sword', 'Nerf'],
    ['a lower penalty', (game) => (game.armor[0].hitPenalty = 0), 'Mail', 'Buff'],
    ['a higher penalty', (game) => (game.armor[0].hitPenalty = 4), 'Mail', 'Nerf'],
    ['a tougher enemy', (game) => (game.enemies[1].health = 70), 'Golem', 'Buff'],
    ['a trade', (game) => Object.assign(game.weapons[0], { damage: 7, shots: 2 }), 'Iron Sword', 'Mixed'],
    ['a new name', (game) => (game.enemies[1].name = 'Idol'), 'Idol', null],
    ['a new row', (game) => game.weapons.push({ id: 'Pike', damage: 9 }), 'Pike', 'New'],
    ['a removed row', (game) => game.weapons.pop(), 'Axe', 'Removed'],
  ])('%s', async (_, edit, name, mark) => {
    expect(entriesOf(await notesFor(edit)).get(name).mark).toBe(mark)
  })

  test('a nerf stays a nerf when weaker enemies make the weapon win more', async () => {
    const pass = passOf(
      GAME,
      edited((game) => {
        game.weapons[0].damage = 10
        for (const enemy of game.enemies) enemy.damage = '6-9'
      }),
    )
    expect(pass.after.results[0].measures.win.value).toBeGreaterThan(
      pass.before.results[0].measures.win.value,
    )
    expect(entriesOf(await notesOf(pass)).get('Iron Sword').mark).toBe('Nerf')
  })
})

test('an item has its change, its measured effect and its reason', async () => {
  const pass = passOf(
    GAME,
    edited((game) => (game.weapons[0].damage = 16)),
  )
  const [was, now] = [pass.before, pass.after].map(({ results }) => {
    const [first, second] = results.filter(({ row }) => row === 'sword')
    return formatPercent((first.measures.win.value + second.measures.win.value) / 2, 0)
  })
  const notes = await notesOf(pass, { reason: 'Nobody picked it.' })
  expect(writeNotes(notes, 'markdown')).toContain(
    `## Weapons\n\n- **Iron Sword**: damage 12 → 16\n  - **Buff** wins ${was} → ${now}\n  - *Nobody picked it.*\n`,
  )
  expect(writeNotes(notes, 'bbcode')).toContain(
    `[*][b]Iron Sword[/b]: damage 12 → 16\n[list]\n[*][b]Buff[/b] wins ${was} → ${now}\n[*][i]Nobody picked it.[/i]\n[/list]`,
  )
  const sources = Array.from(
    writeNotes(notes, 'html').matchAll(/(?:src|href)="(.{5})/g),
    ([, start]) => start,
  )
  expect(sources).toEqual(['data:', 'data:', 'data:', 'data:'])
})

test('a constant lists the values that it moved, and a formula shows its value', async () => {
  const entries = entriesOf(
    await notesFor((game) => {
      game.rules.constants.bulk = 35
      game.enemies[1].health = 'bulk + 20'
    }),
  )
  expect(entries.get('Rules').consequences).toEqual(['Wolf: health 60 → 70'])
  expect(entries.get('Golem').changes).toEqual(['health 50 → 55'])
})

test('a reworded perk leads with its new text', async () => {
  const withChance = (chance) =>
    edited((game) => {
      game.perks = [
        { id: 'Edge', text: `${chance}% to bleed.`, effects: [{ on: 'hit', chance: '$1', apply: 'bleed' }] },
      ]
      game.weapons[0].perks = ['Edge']
    })
  const entry = entriesOf(await notesOf(passOf(withChance(50), withChance(10)))).get('Edge')
  expect(entry).toMatchObject({ mark: 'Nerf', changes: ['10% to bleed. (Was: 50% to bleed.)'] })
})

test('private notes and new ids are no news, but a new name is', async () => {
  const quiet = await notesFor((game) =>
    Object.assign(game.weapons[0], { id: 'blade', formerIds: ['sword'], note: 'cut?' }),
  )
  expect(writeNotes(quiet, 'markdown')).toBe('# Patch\n\nNo balance changes.\n')
  const renamed = await notesFor((game) => (game.weapons[0].name = 'Steel Sword'))
  expect(entriesOf(renamed).get('Steel Sword').changes).toEqual(['name Iron Sword → Steel Sword'])
})

test('a sampled shift within its noise has no chart', async () => {
  const pass = passOf(GAME, GAME)
  const shifted = (standardError) => ({
    ...pass,
    after: {
      ...pass.after,
      results: pass.after.results.map((one) => ({
        ...one,
        measures: { win: { value: one.measures.win.value - 0.004, standardError } },
      })),
    },
  })
  expect((await notesOf(shifted(0.005))).figures).toEqual([])
  expect((await notesOf(shifted(0))).figures).not.toEqual([])
})

test('rows of the same name are told apart by their tier', async () => {
  const game = edited((copy) => {
    copy.tiers = [{ tier: 1 }, { tier: 2, name: 'Depths' }]
    copy.weapons.push({ id: 'axe-2', name: 'Axe', tier: 2, damage: 20 })
  })
  const notes = await notesOf(
    passOf(
      game,
      edited((copy) => (copy.weapons[2].damage = 22), game),
    ),
  )
  expect([...entriesOf(notes).keys()]).toEqual(['Axe (Depths)'])
})

test('what is left out is named nowhere: no line, verdict, chart, or other item’s change', async () => {
  const unreleased = (game) => {
    game.perks = [
      { id: 'edge', name: 'Secret Edge', text: 'Bleeds.', effects: [{ on: 'hit', apply: 'bleed' }] },
    ]
    game.weapons.push({ id: 'ray', name: 'Secret Ray', damage: 90 })
    game.enemies[0].name = 'Secret Wolf'
    game.rules.constants.bulk = 35
    Object.assign(game.weapons[0], { damage: 16, perks: ['edge'] })
  }
  const leaveOut = [
    ['weapons', 'ray'],
    ['enemies', 'wolf'],
    ['perks', 'edge'],
  ]
  const [shown, hidden] = [await notesFor(unreleased), await notesFor(unreleased, { leaveOut })]
  const everything = (notes) =>
    [writeNotes(notes, 'markdown'), ...notes.figures.flatMap(({ picture }) => textsIn(picture.svg))].join()
  for (const name of ['Secret Ray is now dominant', 'Secret Wolf: health', 'none → Secret Edge'])
    expect(everything(shown)).toContain(name)
  expect(everything(hidden)).not.toMatch(/Secret|Wolf/)
  expect(everything(hidden)).toContain('damage 12 → 16')
})

test('an item has the same figures in its entry and on its card', async () => {
  const notes = await notesFor((game) => {
    game.weapons[0].damage = 10
    game.enemies[1].health = 'bulk + 10'
  })
  const [sword, golem] = notes.figures.slice(-2).map(({ picture }) => textsIn(picture.svg))
  expect(sword).toContain(entriesOf(notes).get('Iron Sword').effect.replace('wins', 'Wins'))
  expect(sword).toContain('Without these changes')
  expect(golem).toContain('• health 50 → 40')
})

test('a mastery goes by its level', async () => {
  const withMastery = (accuracy) =>
    edited((game) => {
      game.weaponClasses = [{ id: 'Blades', mastery: [{ level: 3, accuracy }] }]
      game.weapons[0].class = 'Blades'
    })
  const entry = entriesOf(await notesOf(passOf(withMastery(1), withMastery(2)))).get('Blades')
  expect(entry.changes).toEqual(['mastery at level 3: accuracy 1 → 2'])
})

test('a chart that shows only some enemies says so', async () => {
  const { figures } = await notesFor((game) => (game.enemies[1].health = 70))
  expect(figures[0].chart.subtitle).toBe('1.0 → 1.1 · the 1 of 2 enemies that moved')
})

test('Markdown keeps a link whole, and notifies nobody', () => {
  const link = 'https://example.com/patch_notes?v=2&lang=en#rats'
  expect(markdown.text(`See (${link}). *Now*`)).toBe(`See (<${link}>). \\*Now\\*`)
  expect(markdown.text('@everyone, write to a@b.org')).toBe('@\u200beveryone, write to a@b.org')
})

describe('users’ text stays text', () => {
  const NAME = '<b>Épée</b> & {a|b} *[b]_'

  test('in names, reasons, titles and every chart', async () => {
    const game = edited((copy) => (copy.weapons[0].name = NAME))
    const pass = passOf(
      game,
      edited((copy) => (copy.weapons[0].damage = 16), game),
      { labels: [NAME, NAME] },
    )
    const notes = await notesOf(pass, { reason: NAME, title: NAME, intro: NAME })
    const [md, page, steam] = FORMATS.map((format) => writeNotes(notes, format))
    const escaped = '&lt;b&gt;Épée&lt;/b&gt; &amp; {a\\|b} \\*\\[b\\]\\_'
    for (const place of [
      `# ${escaped}\n\n${escaped}\n`,
      `**${escaped}**:`,
      `*${escaped}*\n`,
      `![${escaped}](`,
    ])
      expect(md).toContain(place)
    expect(md + page).not.toContain('<b>')
    expect(page).toContain('<strong>&lt;b&gt;Épée&lt;/b&gt; &amp; {a|b} *[b]_</strong>')
    expect(steam).toContain(`[b][noparse]${NAME}[/noparse][/b]`)
    expect(steam.replace(/\[noparse].*?\[\/noparse]/g, '')).not.toContain('Épée')
    expect(notes.figures).toHaveLength(4)
    for (const { picture } of notes.figures) expect(textsIn(picture.svg)).toContain(NAME)
  })

  const pieces = [
    '[/noparse]',
    '[noparse]',
    '[url=x]',
    '<i>',
    '&amp;',
    '\\',
    '*',
    '_',
    '`',
    '# ',
    '- ',
    '1. ',
    '\n',
    '![a](b)',
    '"',
    '剣',
  ]
  const texts = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 })
    .map((some) => some.join(''))

  test('whatever it holds', () => {
    const stays = (text) => {
      const plain = text.replace(/\n+/g, ' ').trim()
      const md = markdown.text(text)
      expect(md.replace(/\\./g, 'x')).not.toMatch(/[<*_`[\]#\n]|^-|^\d+\. /)
      expect(unescaped(md.replace(/\\(.)/g, '$1'))).toBe(plain)
      expect(html.text(text)).not.toMatch(/[<>"]/)
      expect(unescaped(html.text(text))).toBe(plain)
      const raw = /\[noparse](.*?)\[\/noparse]/g
      expect(bbcode.text(text).replace(raw, '')).not.toContain('[')
      expect(bbcode.text(text).replace(raw, '$1').replaceAll('\u200b', '')).toBe(plain)
    }
    fc.assert(fc.property(texts, stays), { seed: 1, numRuns: 300 })
  })
})
