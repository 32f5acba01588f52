import { expect, test } from 'vitest'
import { DEFAULT_SOLVE_OPTIONS } from '../../../src/core/combat/options'
import { duelReport } from '../../../src/core/combat/duel/report'
import { describeProblem } from '../../../src/core/problem'
import { namesOf } from '../../../src/core/project/rows'
import { judgeGoals } from '../../../src/core/tune/goals/judge'
import { planGoals } from '../../../src/core/tune/goals/plan'
import { describeGoal, describeOffender } from '../../../src/core/tune/goals/sentences'
import { gameOf, outcomesOf, skirmish, sweepOf } from './support'

const judged = async (goal, parts = {}) =>
  (await outcomesOf(skirmish({ ...parts, goals: [{ id: 'g', ...goal }] })))[0]
const picked = ({ offenders }) =>
  offenders.map(({ row, column, id }) => (column ? [row, column] : [id]).filter(Boolean).join(' ')).sort()

test.each([
  [{ enemyTags: ['boss'] }, ['maul ogre']],
  [{ with: 'everyWeapon', weaponClasses: ['blunt'], enemies: ['wolf'] }, ['maul wolf', 'stick wolf']],
  [
    { with: 'everyWeapon', weaponTags: ['heavy'], weapons: ['sword'], enemies: ['ogre'] },
    ['maul ogre', 'sword ogre'],
  ],
  [{ weapons: ['sword', 'stick'] }, ['sword ogre', 'sword wolf']],
  [{ with: 'averageWeapon' }, ['ogre', 'wolf']],
])('a band over %j holds %j', async (selection, expected) => {
  expect(picked(await judged({ min: 1, ...selection }))).toEqual(expected)
})

test('a band includes its ends', async () => {
  const win = sweepOf(skirmish()).win('maul', 'ogre')
  const faults = async (min, max) =>
    (await judged({ enemies: ['ogre'], min, max })).offenders.map(({ fault }) => fault)
  expect([await faults(win, win), await faults(win + 1e-6, 1), await faults(0, win - 1e-6)]).toEqual([
    [],
    ['tooLow'],
    ['tooHigh'],
  ])
})

test('other measures are those of the duel, for the weapon that wins most', async () => {
  const outcome = await judged({ measure: 'turnsToKill', max: 1, enemies: ['wolf'] })
  const duel = duelReport(
    gameOf(skirmish()).project,
    { weapon: 'maul', enemy: 'wolf', armor: ['vest'] },
    DEFAULT_SOLVE_OPTIONS,
  )
  expect(outcome.offenders).toMatchObject([{ row: 'maul', value: expect.closeTo(duel.turnsToKill, 9) }])
  const nameOf = namesOf(skirmish())
  expect(describeGoal(outcome.goal, nameOf)).toBe(
    'Turns to kill at most 1 turn against Wolf, with the best weapon and best armor',
  )
  expect(describeOffender(outcome.goal, outcome.offenders[0], nameOf)).toMatch(
    /^Maul against Wolf: turns to kill \d\.\d turns, above/,
  )
})

test.each([
  [{ kind: 'noDominant' }, ['maul']],
  [{ kind: 'noDominant', weaponClasses: ['blades'] }, []],
  [{ kind: 'noDominant', among: 'armorClasses' }, []],
  [{ kind: 'noAlmostNever' }, ['stick', 'sword']],
  [{ kind: 'everyWeaponAmongBest' }, ['stick', 'sword']],
])('%j finds %j', async (goal, expected) => {
  const outcome = await judged(goal)
  expect([picked(outcome), outcome.passed]).toEqual([expected, expected.length === 0])
})

test('a weapon of every tier needs to be among the best in only one', async () => {
  const { weapons, enemies } = skirmish()
  const parts = {
    tiers: [{ tier: 1 }, { tier: 2 }],
    weapons: [weapons[0], { ...weapons[1], tier: 'all' }, { ...weapons[2], tier: 2 }],
    enemies: enemies.map((enemy) => ({ ...enemy, tier: 'all' })),
  }
  expect(picked(await judged({ kind: 'everyWeaponAmongBest' }, parts))).toEqual(['stick'])
})

test('of the weapons that always win, the quickest is the best', async () => {
  const parts = {
    weapons: skirmish().weapons.toReversed(),
    enemies: [{ id: 'dummy', health: 12, damage: 0 }],
  }
  expect(picked(await judged({ measure: 'turnsToKill', max: 1 }, parts))).toEqual(['maul dummy'])
})

test('a goal that picks nothing does not pass', async () => {
  expect(await judged({ min: 0, enemyTags: ['heavy'] })).toMatchObject({ passed: false, checked: 0 })
})

test.each([
  [{ id: 'a' }, 'goals row 2 "a", min: A band needs'],
  [{ min: 0.1 }, 'goals row 2, id: A goal needs an id'],
  [{ id: 'first', min: 0.1 }, 'goals row 2 "first", id: Row 1 is already'],
  [{ id: 'a', min: 35 }, 'min: This measure is a fraction from 0 to 1'],
  [{ id: 'a', min: 0.6, max: 0.4 }, 'max: A band goes from low to high'],
  [{ id: 'a', min: '0.3' }, 'min: This must be a number'],
  [{ id: 'a', kind: 'noDominent' }, 'kind: This cannot be "noDominent". Did you mean "noDominant"?'],
  [
    { id: 'a', min: 0, enemies: ['wolf', 'orge'] },
    'enemies[1]: There is no enemy "orge". Did you mean "ogre"?',
  ],
  [{ id: 'a', min: 0, tiers: [4] }, 'tiers[0]: There is no tier "4"'],
  [{ id: 'a', min: 0, armorClass: '__proto__' }, 'armorClass: There is no armor class "__proto__"'],
  ['bosses', 'goals row 2: This must be a set of fields'],
])('the goal %j is an error, and the others still run', async (goal, message) => {
  const document = skirmish({ goals: [{ id: 'first', min: 0 }, goal] })
  const errors = gameOf(document).problems.filter(({ severity }) => severity === 'error')
  expect(errors.map(describeProblem)).toEqual([expect.stringContaining(message)])
  expect((await outcomesOf(document)).map((outcome) => outcome.goal.id)).toEqual(['first'])
})

test('a field that has no effect is a warning', () => {
  const document = skirmish({
    goals: [{ id: 'a', kind: 'noDominant', min: 0, enemys: [] }],
    dismissed: [{ finding: 'dominant', list: 'weapons', id: 'maul' }],
  })
  expect(
    gameOf(document)
      .problems.map(({ severity, list, field }) => `${severity} ${list} ${field}`)
      .sort(),
  ).toEqual(['warning dismissed tier', 'warning goals enemys', 'warning goals min'])
})

const [wolf, ogre] = skirmish().enemies
const troll = { ...ogre, id: 'troll', name: 'Troll' }
const EASY = { min: 0, enemyTags: ['boss'] }

test.each([
  ['a tagged enemy', EASY, { enemies: [wolf, ogre, { ...troll, health: 'lots' }] }, 'enemies troll'],
  ['an enemy of no tier', EASY, { enemies: [wolf, ogre, { ...troll, tier: 9 }] }, 'enemies troll'],
  ['an enemy’s perk', EASY, { enemies: [wolf, ogre, { ...troll, perks: ['nope'] }] }, 'enemies troll'],
  ['a weapon', EASY, { weapons: [...skirmish().weapons, { id: 'axe', damage: 'x y' }] }, 'weapons axe'],
  [
    'a piece',
    EASY,
    { armor: [...skirmish().armor, { id: 'mail', slot: 'chest', rating: '?' }] },
    'armor mail',
  ],
  [
    'any enemy',
    { kind: 'noDominant', among: 'weapons', weapons: ['stick'] },
    { enemies: [wolf, ogre, { ...troll, health: 0 }] },
    'enemies troll',
  ],
  ['the rules', EASY, { rules: { preset: '2d10', health: '1 +' } }, 'rules '],
])('a goal does not pass while %s is in error', async (_, goal, parts, expected) => {
  expect((await judged(goal)).passed).toBe(true)
  const { passed, leftOut } = await judged(goal, parts)
  expect({ passed, leftOut: leftOut.map(({ list, id }) => `${list} ${id}`) }).toEqual({
    passed: false,
    leftOut: [expected],
  })
})

test('an error in a row that a goal does not cover leaves it passed', async () => {
  expect((await judged(EASY, { enemies: [{ ...wolf, health: 'lots' }, ogre] })).passed).toBe(true)
})

test('a matchup that cannot be solved keeps a goal from passing', async () => {
  const plan = planGoals(gameOf(skirmish({ goals: [{ id: 'g', min: 0 }] })))
  const measure = async (cells) =>
    cells.map(({ column }) => (column === 'ogre' ? null : { value: 0.5, standardError: 0 }))
  const [outcome] = await judgeGoals(plan, { measure, verdicts: async () => null })
  expect(outcome).toMatchObject({ passed: false, unsolved: 3, offenders: [] })
})
