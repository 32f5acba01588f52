import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { unlessFaulty } from '../../../src/core/problem'
import { parsePath, pathText } from '../../../src/core/tables/nested/path'
import { numberLike } from '../../../src/core/tables/nested/spelling'
import { openTable } from '../../../src/core/tables/open-table'
import { ROOT } from '../../support/files'
import { edited, EMPTY, importInto, writeBack } from './support'

const castle = (lines) => `{"sheets": [
  {"name": "fangs", "columns": [{"name": "id", "typeStr": "0"}, {"name": "damage", "typeStr": "1"}],
   "lines": [{"id": "Long", "damage": "4-9"}, {"id": "Short", "damage": "1-2"}]},
  {"name": "monsters", "columns": [{"name": "name", "typeStr": "0"}, {"name": "hp", "typeStr": "3"},
    {"name": "element", "typeStr": "5:fire,ice"}, {"name": "fang", "typeStr": "6:fangs"}],
   "lines": ${lines}}]}
`

/** Each has Wolf, with 55 health, 4-9 damage and an accuracy, and Rat, with 8, 1-2 and none. */
const FILES = {
  'a.json': `{ "monsters": [ // all of them
  { "name": "Wolf", "combat": { "hp": 55, "dmg": [4, 9], "accuracy": 2 } },
  { "name": "Rat", "combat": { "hp": 8, "dmg": [1, 2] } }
] }
`,
  'a.yaml': `# The marsh
monsters:
  - name: 'Wolf'
    hp: 55   # a tough one
    damage: [4, 9]
    accuracy: 2
  - name: !thing Rat
    hp: 8
    damage:
      - 1
      - 2 # at most
`,
  'a.yml': '---\n{name: Wolf, hp: 55, dmg: "4-9", accuracy: 2}\n---\n{name: Rat, hp: 8, dmg: 1-2}\n',
  'a.toml': `title = "Marsh"

[[monsters]]
name = 'Wolf'
stats.hp = 55 # a tough one
attack = { min = 4, max = 9 }
accuracy = 2

[[monsters]]
name = "Rat"
attack = { min = 1, max = 2 }
[monsters.stats]
hp = 8
`,
  'a.xml': `<?xml version="1.0"?>
<!-- 🐺 -->
<monsters>
  <monster name="Wolf" accuracy = '2'>
    <hp> 55 </hp>
    <attack min="4" max="9"/>
  </monster>
  <monster name="Rat"><hp>8</hp><attack min="1" max="2"/></monster>
</monsters>
`,
  'a.cdb': castle(`[{"name": "Wolf", "hp": 55, "element": 1, "fang": "Long", "accuracy": 2},
     {"name": "Rat", "hp": 8, "element": 0, "fang": "Short"}]`),
}
const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`
const CASES = Object.entries(FILES).flatMap(([name, text]) => [
  [name, 'LF', text],
  [name, 'CRLF and a BOM', windows(text)],
])

function tune(name, text, path, value, choices = {}) {
  const { document } = importInto(EMPTY, text, choices, name)
  return writeBack(edited(document, ['enemies', ...path], value), text, {}, name)
}

describe.each(CASES)('%s with %s', (name, _, text) => {
  it('is read given only the list, and written back unchanged', () => {
    const { document, refusal } = importInto(EMPTY, text, {}, name)
    expect(refusal).toBeNull()
    expect(document.enemies).toMatchObject([
      { id: 'wolf', health: 55, damage: '4-9', accuracy: 2 },
      { id: 'rat', health: 8, damage: '1-2' },
    ])
    expect(writeBack(document, text, {}, name)).toMatchObject({ changes: [], skipped: [], text })
  })

  it('changes only the tuned number', () => {
    expect(tune(name, text, [0, 'health'], 60).text).toBe(text.replace('55', '60'))
    expect(tune(name, text, [0, 'damage'], '4-11').text).toBe(text.replace('9', '11'))
  })

  it('gains a value that a row lacked, and loses no byte', () => {
    const written = tune(name, text, [1, 'accuracy'], 7).text
    expect(written.replace(/(?:, |\r?\n *| )"?accuracy"?(?:: | = |=)"?7"?|<accuracy>7<.accuracy>/, '')).toBe(
      text,
    )
    expect(importInto(EMPTY, written, {}, name).document.enemies[1].accuracy).toBe(7)
  })
})

describe('paths', () => {
  const rows = JSON.stringify([
    null,
    {
      name: 'Bat',
      params: [200, 0, 30],
      traits: [
        { code: 22, dataId: 1, value: 5 },
        { code: 22, dataId: 0, value: 95 },
      ],
    },
  ])
  const columns = [
    { column: 'params.0', as: 'health' },
    { column: 'params[2]', as: 'damage' },
    { column: 'traits[code=22,dataId=0].value', as: 'stats.aim' },
  ]

  it.each(['params[0]', 'a.b[12].c', 'traits[code=22,dataId=0].value', 'actions[damage].x', '["a.b"].c'])(
    'reads and spells %s',
    (path) => expect(pathText(parsePath(path))).toBe(path),
  )

  it('reach into lists, by position and by what an item holds, both ways', () => {
    const { document, paths } = importInto(EMPTY, rows, { columns }, 'a.json')
    expect(document.enemies).toMatchObject([{ health: 200, damage: 30, stats: { aim: 95 } }])
    expect(paths).toContainEqual(expect.objectContaining({ path: columns[2].column, samples: ['95'] }))
    expect(tune('a.json', rows, [0, 'stats', 'aim'], 80, { columns })).toMatchObject({
      skipped: [],
      warnings: [],
      text: rows.replace('95', '80'),
    })
  })

  it('are never taken for their neighbours', () => {
    expect(() =>
      importInto(EMPTY, rows, { columns: [{ column: 'params[7]', as: 'health' }] }, 'a.json'),
    ).toThrow(/no column "params\[7\]".*also have: params\[0\]/)
    const { document } = importInto(EMPTY, rows, { columns }, 'a.json')
    const shorter = rows.replace(',30]', ']')
    const after = writeBack(edited(document, ['enemies', 0, 'damage'], 9), shorter, { force: true }, 'a.json')
    expect([after.text, after.warnings]).toEqual([shorter, ['Column "params[2]" is no longer in the file.']])
  })

  it('are picked where they are plain, and not from loot', () => {
    const ogre = {
      name: 'Ogre',
      armor_class: [{ type: 'hide', value: 11 }],
      hit_points: 59,
      loot: [{ damage: 99, armor: 9 }],
      actions: [
        { name: 'Roar' },
        { name: 'Club', attack_bonus: 6, damage: [{ damage_type: { name: 'blunt' }, damage_dice: '2d8+4' }] },
      ],
    }
    expect(importInto(EMPTY, JSON.stringify([ogre]), {}, 'a.json').document.enemies).toEqual([
      {
        id: 'ogre',
        name: 'Ogre',
        health: 59,
        defense: 11,
        accuracy: 6,
        damage: '2d8+4',
        damageType: 'blunt',
      },
    ])
  })
})

it.each([
  [60, '50.0', '60.0'],
  [0.6, '0.50', '0.60'],
  [0.125, '0.5', '0.125'],
  [2, '1.25', '2.0'],
  [60, '0x32', '0x3C'],
  [25000, '1_000', '25_000'],
  [3, '+2', '+3'],
])('writes %d in place of %s as %s', (value, old, text) => expect(numberLike(value, old)).toBe(text))

describe('what a place cannot hold is left, with the reason', () => {
  it.each([
    ['a.json', [0, 'damage'], '2d6', 'only a range fits into a pair of numbers'],
    ['a.cdb', [0, 'damageType'], 'acid', 'the game knows only fire, ice there'],
  ])('%s %j', (name, path, value, reason) => {
    expect(tune(name, FILES[name], path, value)).toMatchObject({ text: FILES[name], skipped: [{ reason }] })
  })

  it('and a choice that CastleDB knows is written as its number', () => {
    const text = FILES['a.cdb']
    expect(tune('a.cdb', text, [0, 'damageType'], 'fire').text).toBe(
      text.replace('"element": 1', '"element": 0'),
    )
  })
})

it('finds rows that are stored by id below a title', () => {
  const text = 'title = "Marsh"\n[wolf]\nhp = 55\natk = 2\n[rat]\nhp = 8\natk = 1\n'
  expect(tune('a.toml', text, [1, 'health'], 9).text).toBe(text.replace('8', '9'))
})

it('writes a value that rows inherit in YAML only if they agree', () => {
  const text = 'wolf: &dog\n  hp: 55\n  dmg: 4\nhound:\n  <<: *dog\n  dmg: 3\n'
  const one = tune('a.yaml', text, [0, 'health'], 60)
  expect(one.text).toBe(text)
  expect(one.skipped).toMatchObject([
    { reason: expect.stringContaining('hound (health) shares'), canForce: false },
  ])
  const both = writeBack(edited(one.document, ['enemies', 1, 'health'], 60), text, {}, 'a.yaml')
  expect(both.text).toBe(text.replace('55', '60'))
})

describe('bad files', () => {
  const laughs = Array.from(
    { length: 30 },
    (_, n) => `  l${n + 1}: &l${n + 1} [*l${n}, *l${n}, *l${n}]\n`,
  ).join('')

  it.each(
    [
      ['a.yaml', '- name: Wolf\n  hp: [1,\n', /a.yaml: Line \d is not valid YAML/],
      ['a.yaml', '- name: Wolf\n  hp: 1\n  hp: 2\n', 'Line 3 has "hp" twice'],
      ['a.yaml', '- &a\n  name: Wolf\n  self: *a\n', 'Line 3 is not valid YAML: *a is a cycle'],
      ['a.yaml', `- name: Wolf\n  l0: &l0 [1]\n${laughs}`, 'over the limit of 5,000,000 values'],
      ['a.yaml', '['.repeat(5000), 'nested over the limit'],
      ['a.yaml', `a: ${'x'.repeat(6e6)}`, 'over the limit of 5 MB'],
      ['a.toml', '[[m]]\nname = "Wolf\n', 'Line 2 is not valid TOML'],
      ['a.toml', `a = ${'['.repeat(500)}${']'.repeat(500)}`, 'nested over the limit'],
      ['a.toml', '[[m]]\rhp = 1\r', 'carriage return alone'],
      ['a.xml', '<a>\n<b></a>', 'Line 2 is not valid XML: Missing end tag for element b.'],
      ['a.xml', '<a>'.repeat(50_000), 'nested over the limit'],
      [
        'a.tres',
        '[gd_resource format=3]\n\n[resource]\nname = "Wo',
        'Line 4 is not valid Godot text: the file ends too soon',
      ],
      ['a.asset', 'MonoBehaviour:\n  hp: 1\n', 'Force Text'],
      ['a.cdb', castle('[{"name": "Wolf", "hp": 5'), 'is not valid JSON'],
    ].map(([name, text, message]) => ({ name, text, message })),
  )('$name: $message', ({ name, text, message }) => {
    expect(() => importInto(EMPTY, text, {}, name)).toThrow(message)
  })

  it('names a CastleDB reference that dangles', () => {
    const { refusal } = importInto(
      EMPTY,
      FILES['a.cdb'].replace('"fang": "Short"', '"fang": "Gone"'),
      {},
      'a.cdb',
    )
    expect(refusal).toBe('row 2, fang.damage refers to "Gone" (line 7), which the sheet fangs does not have.')
  })

  it('holds up every list that the file feeds for one reference that dangles', () => {
    const text = FILES['a.cdb']
    const weapons = importInto(EMPTY, text, { list: 'weapons', sheet: 'fangs' }, 'a.cdb')
    const { document } = importInto(weapons.document, text, {}, 'a.cdb')
    const spoiled = text.replace('"fang": "Short"', '"fang": "Gone"')
    expect(() => importInto(document, spoiled, { list: undefined }, 'a.cdb')).toThrow('a.cdb: enemies: row 2')
  })

  const fixture = (path) => [path, readFileSync(join(ROOT, 'tests', 'fixtures', 'games', path), 'utf8')]
  it.each([
    ...Object.entries(FILES),
    fixture('godot/enemies/wolf.tres'),
    fixture('unity/Assets/Enemies/Goblin.asset'),
  ])('reads %s or names the fault, wherever it is cut short or loses a character', (name, text) => {
    const read = (damaged) => {
      const file = openTable(Buffer.from(damaged), name)
      return file.sheetNames.map((sheet) => file.sheet(sheet).nested?.offers())
    }
    const faults = []
    for (let at = 0; at < text.length; at += 3) {
      for (const damaged of [text.slice(0, at), text.slice(0, at) + text.slice(at + 1)])
        unlessFaulty(
          () => read(damaged),
          (message) => faults.push(message),
        )
    }
    expect(faults.some((message) => /^Line \d+/.test(message))).toBe(true)
  })

  it('leaves the entities of XML as they are written', () => {
    const text =
      '<!DOCTYPE m [<!ENTITY a "big"><!ENTITY b SYSTEM "b.txt">]><m name="&a;" hp="5" dmg="1"><note>&b;</note></m>'
    expect(importInto(EMPTY, text, {}, 'a.xml').document.enemies).toMatchObject([
      { name: '&a;', note: '&b;' },
    ])
  })
})

describe('a row that is added to JSON', () => {
  const BAT = { id: 'bat', name: 'Bat', tier: 1, health: 7, defense: 3, damage: '2-5' }
  function added(text, choices = {}, row = BAT) {
    const { document } = importInto(EMPTY, text, choices, 'a.json')
    return writeBack({ ...document, enemies: [...document.enemies, row] }, text, { addRows: true }, 'a.json')
      .text
  }

  it.each([
    [
      { hp: 5, armor_class: [{ value: 12 }], dmg: [4, 9] },
      { hp: 7, armor_class: [{ value: 3 }], dmg: [2, 5] },
    ],
    [
      {
        stats: [
          { name: 'hp', value: 5 },
          { name: 'damage', value: '1-2' },
        ],
      },
      {
        stats: [
          { name: 'hp', value: 7 },
          { name: 'damage', value: '2-5' },
        ],
      },
    ],
  ])('has the lists that the other rows have: %j', (wolf, bat) => {
    expect(JSON.parse(added(JSON.stringify([{ name: 'Wolf', ...wolf }])))[1]).toEqual({ name: 'Bat', ...bat })
  })

  it('is refused where its dice do not fit into a pair', () => {
    expect(() => added('[{"name":"Wolf","hp":5,"dmg":[4,9]}]', {}, { ...BAT, damage: '2d6' })).toThrow(
      '2d6 for "dmg"',
    )
  })

  it('or removed leaves each comment with its own row', () => {
    const [wolf, rat] = ['Wolf', 'Rat'].map((name) => `{"name":"${name}","hp":5,"dmg":"1"}`)
    const text = `[\n  ${wolf}, // pack\n  // vermin\n  ${rat} // small\n]`
    expect(added(text)).toBe(text.replace(' // small', ', // small\n  {"name":"Bat","hp":7,"dmg":"2-5"}'))
    const { document } = importInto(EMPTY, text, {}, 'a.json')
    const without = (at) =>
      writeBack(edited(document, ['enemies', at], undefined), text, { removeRows: true }, 'a.json').text
    expect(without(0)).toBe(`[\n  // vermin\n  ${rat} // small\n]`)
    expect(without(1)).toBe(`[\n  ${wolf} // pack\n]`)
  })
})

describe('a column of CastleDB', () => {
  const types = {
    id: '0',
    hp: '3',
    damage: '1',
    element: '5:fire,ice',
    accuracy: '3',
    tags: '10:undead,flying,boss',
  }
  const columns = Object.entries(types).map(([name, typeStr]) => ({ name, typeStr }))
  const lines = [
    { id: 'Wolf', hp: 5, damage: '1-2', element: 0, accuracy: 2, tags: 5 },
    { id: 'Rat', hp: 5, damage: '1-2', tags: 0 },
  ]
  const text = JSON.stringify({ sheets: [{ name: 'monsters', columns, lines }] })
  const rat = (field, value) => JSON.parse(tune('a.cdb', text, [1, field], value).text).sheets[0].lines[1]

  it('that holds flags reads as their names, and is written as their bits', () => {
    const { enemies } = importInto(EMPTY, text, {}, 'a.cdb').document
    expect(enemies.map(({ tags }) => tags)).toEqual([['undead', 'boss'], undefined])
    expect(rat('tags', ['flying', 'boss']).tags).toBe(6)
    expect(rat('tags', ['shy'])).toEqual(lines[1])
  })

  it('keeps its type in a row that had no value for it', () => {
    expect(rat('damageType', 'ice').element).toBe(1)
    expect(rat('damageType', 'acid')).toEqual(lines[1])
    expect(rat('accuracy', 2.5)).toEqual(lines[1])
  })
})

it.each([
  ['a.json', '[{"id": "burn", "turns": 2, "lasting": FLAG}]', 'true', 'false'],
  ['a.json', '[{"id": "burn", "turns": 2, "lasting": FLAG}]', '"true"', '"false"'],
  ['a.json', '[{"id": "burn", "turns": 2, "lasting": FLAG}]', '1', '0'],
  ['a.yaml', '- id: burn\n  turns: 2\n  lasting: FLAG\n', 'true', 'false'],
  ['a.toml', '[[status]]\nid = "burn"\nturns = 2\nlasting = FLAG\n', 'true', 'false'],
  [
    'a.tres',
    '[gd_resource type="Resource"]\n[resource]\nid = "burn"\nturns = 2\nlasting = FLAG\n',
    'true',
    'false',
  ],
])('a flag in %s keeps its type: %#', (name, frame, on, off) => {
  const text = frame.replace('FLAG', on)
  const { document } = importInto(EMPTY, text, { list: 'statuses' }, name)
  for (const value of [false, undefined]) {
    const written = writeBack(edited(document, ['statuses', 0, 'lasting'], value), text, {}, name)
    expect(written.text).toBe(frame.replace('FLAG', off))
    const again = edited(written.document, ['statuses', 0, 'lasting'], true)
    expect(writeBack(again, written.text, {}, name).text).toBe(text)
  }
})
