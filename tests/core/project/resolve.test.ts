import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { formulaValues, resolvedDocument } from '../../../src/core/project/cell-values'
import { applyChanges } from '../../../src/core/project/edits'
import { resolveProject } from '../../../src/core/project/resolve'
import { readJson } from '../../support/files'
import { sharedPath, withoutShared } from '../../support/shared'
import { enemy, errorsOf, FULL_GAME, game, piece, tiersOf, weapon } from './support'

const ids = (rows) => rows.map(({ id }) => id)
const THREE_TIERS = [{ tier: 3, level: 9 }, { tier: 1 }, { tier: 2, level: 4 }]

test('defaults are filled in', () => {
  const [tier] = tiersOf({ weapons: [weapon({ optimalRange: 2.9 })], armor: [piece({ rating: 2 })] })
  expect(tier).toMatchObject({
    tier: 1,
    name: 'Tier 1',
    level: 1,
    arena: { startDistance: 4, maxTurns: 200 },
  })
  expect(tier.weapons[0]).toMatchObject({
    name: 'knife',
    damageType: 'physical',
    maxRange: 2,
    shots: 1,
    clip: null,
    class: null,
  })
  expect(tier.armor[0]).toMatchObject({ primeRating: 2, weakRating: 2, defense: 0 })
})

test('a row for every tier follows the level, and is shared where it does not', () => {
  const tiers = tiersOf({
    tiers: THREE_TIERS,
    weapons: [weapon({ tier: 'all' })],
    enemies: [enemy({ tier: 'all', health: 'self.size', stats: { size: '2.5 * level' } })],
  })
  expect(tiers.map(({ enemies }) => enemies[0].health)).toEqual([2, 10, 22])
  expect(tiers[2].weapons[0]).toBe(tiers[0].weapons[0])
})

test('a weapon accepts ammunition up to its tier, each at its own level, and faction gear is tier 1', () => {
  const round = (id, fields) => ({ id, caliber: 'c', damage: 'level', ...fields })
  const ammo = [
    round('late', { tier: 3 }),
    round('any', { tier: 'all' }),
    round('guild', { tier: 3, origin: 'faction' }),
    round('mid', { tier: 2 }),
  ]
  const tiers = tiersOf({ tiers: THREE_TIERS, ammo, weapons: [{ id: 'gun', tier: 'all', caliber: 'c' }] })
  expect(
    tiers.map(({ weapons }) => weapons[0].ammo.map(({ id, damage }) => `${id} ${damage.min}`).join()),
  ).toEqual(['any 1,guild 1', 'any 4,guild 1,mid 4', 'late 9,any 9,guild 1,mid 4'])
})

test('mastery sums round down, and specialisation unlocks perks', () => {
  const mastery = [
    { level: 1, minDamage: 0.6 },
    { level: 4, minDamage: 0.6, accuracy: 2 },
  ]
  const parts = {
    tiers: THREE_TIERS,
    perks: [{ id: 'p' }],
    weaponClasses: [{ id: 'c', mastery, perks: [{ level: 2, perk: 'p' }] }],
  }
  const summary = (tiers) =>
    tiers
      .map(({ weaponClasses }) => weaponClasses.get('c'))
      .map((c) => [c.minDamage, c.accuracy, c.perks.length])
  expect(summary(tiersOf(parts))).toEqual([
    [0, 0, 0],
    [1, 2, 1],
    [1, 2, 1],
  ])
  const progression = { masteryXp: [0, 1, 2, 399, 399, 399, 399, 399, 400], specialisationXp: [10, 100] }
  expect(summary(tiersOf({ ...parts, progression }))).toEqual([
    [0, 0, 0],
    [1, 2, 0],
    [1, 2, 1],
  ])
})

test.each([
  ['perk', ['perks', 0, 'effects', 0, 'chance'], [], ['wolf']],
  ['class', ['weaponClasses', 0, 'mastery', 0, 'accuracy'], ['gun'], ['wolf']],
  ['progression', ['progression', 'share'], ['gun'], ['wolf']],
  ['ammunition', ['ammo', 0, 'damage'], ['knife'], ['wolf']],
  ['terrain', ['terrains', 0, 'cover'], ['knife', 'gun'], []],
])('a broken %s takes out the rows that need it, and no others', (_, path, weapons, enemies) => {
  const doc = applyChanges(FULL_GAME, [{ op: 'set', path, value: '?' }])
  const { project, problems } = resolveProject(doc)
  expect([ids(project.tiers[0].weapons), ids(project.tiers[0].enemies)]).toEqual([weapons, enemies])
  expect(errorsOf(doc).map((error) => error.path)).toEqual([path])
  expect(problems.some(({ message }) => message.startsWith('Left out'))).toBe(true)
})

test("JavaScript's own keys are names like any other", () => {
  const parts = JSON.parse(`{
    "rules": { "constants": { "constructor": 2, "__proto__": 3 } }, "terrains": [{ "id": "__proto__" }],
    "enemies": [{ "id": "toString", "damage": 1, "health": "self.__proto__ * constructor * __proto__",
      "stats": { "__proto__": 5, "constructor": 1 }, "hexes": { "__proto__": 2 } }] }`)
  expect(tiersOf(parts)[0].enemies[0]).toMatchObject({
    health: 30,
    hexes: [{ terrain: '__proto__', count: 2 }],
  })
})

test('formula cells give their values', () => {
  const values = formulaValues(FULL_GAME)
  expect(values.get('["weapons",0,"damage"]')).toBe('4-9')
  expect(values.get('["tiers",1,"accuracy"]')).toBe(3)
  expect(values.get('["enemies",0,"health"]')).toBe('10 … 30')
  expect(values.has('["ammo",0,"damage"]')).toBe(false)
  const plain = resolvedDocument(FULL_GAME)
  expect([plain.weapons[0].damage, plain.verdicts.tolerance, plain.enemies[0].health]).toEqual([
    '4-9',
    0.04,
    '10 * level',
  ])
  expect(resolveProject(plain).project.tiers).toEqual(resolveProject(FULL_GAME).project.tiers)
})

test('any value anywhere gives problems in plain words, and drops nothing silently', () => {
  const pathsIn = (value, path) =>
    typeof value === 'object'
      ? [
          path,
          ...Object.entries(value).flatMap(([key, item]) =>
            pathsIn(item, [...path, Array.isArray(value) ? Number(key) : key]),
          ),
        ]
      : [path]
  const paths = pathsIn(FULL_GAME, []).slice(1)
  const odd = [
    'null',
    '[]',
    '{}',
    '[null]',
    '[[]]',
    '[{}]',
    '""',
    '-1',
    '1e308',
    'true',
    '"all"',
    '"9 ^ 9 ^ 9"',
    '"__proto__"',
    '{"min":{}}',
    '{"constructor":1}',
    '{"toString":1}',
  ]
  const values = [...odd, ...odd.map((text) => `{"__proto__":${text}}`)]
  const check = (path, value) => {
    const doc = applyChanges(FULL_GAME, [{ op: 'set', path, value }])
    const { project, problems } = resolveProject(doc)
    for (const { message } of problems) expect(message).not.toMatch(/undefined|NaN|\[object|Invalid input/)
    if (problems.length === 0 && Array.isArray(doc.weapons))
      expect(project.tiers[0].weapons.length).toBeGreaterThan(0)
  }
  const value = fc
    .oneof({ weight: 5, arbitrary: fc.constantFrom(...values) }, { weight: 1, arbitrary: fc.json() })
    .map((text) => JSON.parse(text))
  fc.assert(fc.property(fc.constantFrom(...paths), value, check), { seed: 3, numRuns: 1500 })
})

test('a huge list of wrong values is an ordinary error', () => {
  expect(errorsOf(game({ weapons: [weapon({ tags: Array(200_000).fill(1) })] }))[0]).toMatchObject({
    id: 'knife',
  })
})

describe.skipIf(withoutShared)('real projects resolve with no error', () => {
  test('the reference cases', () => {
    const files = readdirSync(sharedPath('cases')).filter((file) => file.endsWith('.json'))
    expect(files.length).toBeGreaterThan(0)
    for (const file of files) expect(errorsOf(readJson(sharedPath('cases'), file).project), file).toEqual([])
  })

  test('the SRD', () => {
    const { project, problems } = resolveProject(readJson(sharedPath('data/srd/balance.json')))
    expect([problems, project.tiers.flatMap(({ enemies }) => enemies).length]).toEqual([[], 324])
  })

  test('the benchmark', () => {
    const text = execFileSync('python3', [sharedPath('bench/make_project.py')], { encoding: 'utf8' })
    expect(resolveProject(JSON.parse(text)).problems).toEqual([])
  })
})
