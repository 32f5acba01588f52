import { expect, test } from 'vitest'
import { sampledResult } from '../../../src/core/combat/play/estimates'
import { battleReport } from '../../../src/core/combat/play/report'
import { BattleSampler } from '../../../src/core/combat/play/sampler'
import { compileBattle } from '../../../src/core/combat/rules/compile/compile'
import { setUpBattle } from '../../../src/core/combat/setup/set-up'
import { levelNeeded } from '../../../src/core/explain/battle/level'
import { narrateBattle } from '../../../src/core/explain/battle/replay'
import { studyBattle } from '../../../src/core/explain/battle/study'
import { weighAssets } from '../../../src/core/explain/battle/worth'
import { tacticsChanges } from '../../../src/core/tactics/changes'
import { playBattle } from '../../../src/core/tactics/play'
import { examplePath, readJson } from '../../support/files'
import { PARTY_GAME } from '../../support/party-game'
import { resolved } from '../combat/games'

const at = { options: { method: 'sampled', error: 0.02, seed: 0 }, checkpoint: async () => {} }
const project = resolved(PARTY_GAME)
const against = (theirs) => ({ ours: 'pair', theirs })

function fight(request, game = project) {
  const { setup, result } = playBattle(game, request, at.options)
  return battleReport(setup, result)
}

test('the study of a battle agrees with its figures', async () => {
  const report = fight(against('cave'))
  const { fighters, health, examples, samples } = await studyBattle(setUpBattle(project, against('cave')), at)
  expect(fighters.map(({ name }) => name)).toEqual(['Knight', 'Cleric', 'Ogre'])
  expect(Math.abs(fighters[0].dealt - report.fighters[0].dealt)).toBeLessThan(2)
  expect(fighters[2].taken).toBeCloseTo(fighters[0].dealt + fighters[1].dealt)
  expect(Math.abs(examples.win.length / samples - report.win)).toBeLessThan(0.06)
  expect(fighters[1].fallsFirst).toBe(0)
  expect(health.map(({ shares }) => shares[0])).toEqual([1, 1, 1].map((full) => expect.closeTo(full)))
})

test('a status counts for whoever applied it', async () => {
  const { fighters } = await studyBattle(setUpBattle(project, against('nest')), at)
  const total = (some, key) => some.reduce((sum, each) => sum + each[key], 0)
  expect(fighters[1].deeds.get('Burn').dealt).toBeGreaterThan(1)
  expect(fighters[1].deeds.get('Potion').healed).toBeGreaterThan(10)
  expect(total([...fighters[1].deeds.values()], 'dealt')).toBeCloseTo(fighters[1].dealt)
  expect(total(fighters.slice(0, 2), 'dealt')).toBeCloseTo(total(fighters.slice(2), 'taken'))
})

test.each(['cave', 'cellar'])('a study of the %s ends with what the sampler leaves', async (theirs) => {
  const setup = setUpBattle(project, against(theirs))
  const { samples, fighters, supplies } = await studyBattle(setup, at)
  const tally = new BattleSampler(compileBattle(setup), 0).tally(0, samples)
  const same = battleReport(setup, sampledResult(tally))
  const near = (means) => new Map(Object.entries(means).map(([name, left]) => [name, expect.closeTo(left)]))
  expect([supplies.size, fighters[1].counters.size]).not.toContain(0)
  expect(supplies).toEqual(near(same.supplies))
  expect(fighters.filter(({ isOurs }) => isOurs).map(({ counters }) => counters)).toEqual(
    same.fighters.map(({ counters }) => near(counters)),
  )
})

test('every run of a gauntlet ends somewhere or clears it, and supplies only drain', async () => {
  const { stages } = await studyBattle(setUpBattle(project, against('cellar')), at)
  expect(stages.reduce((sum, { ended }) => sum + ended, stages[4].cleared)).toBeCloseTo(1)
  expect(stages.map(({ name }) => name)).toEqual(['Start', 'Strays', 'Strays', 'Strays', 'Strays'])
  expect([...stages[0].reserves, ...stages[0].supplies]).toEqual([
    ['health', 1],
    ['mana', 1],
    ['potion', 2],
  ])
  expect(stages[4].supplies.get('potion')).toBeLessThan(stages[1].supplies.get('potion'))
  expect(stages[4].reserves.get('mana')).toBeLessThan(stages[1].reserves.get('mana'))
})

test.each([
  ['win', false],
  ['loss', true],
])('a typical %s ends as one', async (ending, oursAreDown) => {
  const setup = setUpBattle(project, against('nest'))
  const { steps } = narrateBattle(setup, 0, (await studyBattle(setup, at)).examples[ending][0])
  const standing = steps.at(-1).fighters.filter(({ health }) => health > 0)
  expect(standing.length).toBeGreaterThan(0)
  expect(standing.every(({ isOurs }) => isOurs !== oursAreDown)).toBe(true)
  expect(steps.flatMap(({ moments }) => moments)).toContain(oursAreDown ? 'Knight falls.' : 'Rat 6 falls.')
})

test('the worth of a skill or a supply is what a game without it loses', async () => {
  const worth = await weighAssets(project, against('nest'), at)
  const of = (id) => worth.find((each) => each.id === id)
  const bare = structuredClone(PARTY_GAME)
  bare.heroes[1].moves.pop()
  expect(of('flare').without.win.value).toBe(fight(against('nest'), resolved(bare)).win)
  expect(of('flare').worth.win.value).toBeGreaterThan(0.1)
  expect(of('chant').worth.win.value).toBeLessThan(0)
  const [skill, supply] = worth.filter(({ id }) => id === 'potion')
  expect(supply.without.win.value).toBe(skill.without.win.value)
})

test('the heroes’ worth shows even in a battle that they seldom win', async () => {
  const game = resolved(readJson(examplePath('lantern-road'), 'balance.json'))
  const request = { ours: 'lantern-bearers', theirs: 'ore-vault', tier: 2 }
  const worths = await weighAssets(game, request, { ...at, options: { ...at.options, error: 0.005 } })
  const heroes = worths.filter(({ list }) => list === 'heroes')
  expect(heroes.map(({ worth: { win } }) => win.value > 2 * win.standardError)).toEqual(Array(4).fill(true))
})

test('the level that a battle needs is the first with that win rate', async () => {
  const { even, safe } = await levelNeeded(project, against('cave'), at)
  const winAt = (level) => fight({ ...against('cave'), level }).win
  expect([winAt(even - 1) < 0.5, winAt(even) >= 0.5, winAt(safe - 1) < 0.9, winAt(safe) >= 0.9]).toEqual([
    true,
    true,
    true,
    true,
  ])
})

test('foes do not rise with the level that is tried, and a side with no levels says so', async () => {
  const scaled = structuredClone(PARTY_GAME)
  scaled.enemies[1].health = '10 + 20 * level'
  expect(await levelNeeded(resolved(scaled), against('cave'), at)).toEqual({
    ...(await levelNeeded(project, against('cave'), at)),
    now: 3,
    matters: true,
  })
  for (const hero of scaled.heroes) hero.health = 30
  expect(await levelNeeded(resolved(scaled), against('cave'), at)).toMatchObject({ matters: false })
})

test('a skill whose supply the party lacks is not weighed', async () => {
  const parties = [{ ...PARTY_GAME.parties[0], supplies: { potion: 0 } }]
  const worth = await weighAssets(resolved({ ...PARTY_GAME, parties }), against('nest'), at)
  expect(worth.map(({ id }) => id)).toEqual(['knight', 'cleric', 'chant', 'flare'])
})

test('other tactics are told as what is new, moved up and dropped', () => {
  const [potion, chant, flare] = PARTY_GAME.heroes[1].moves
  const written = { moves: [potion, chant, flare] }
  const { lines, newAim } = tacticsChanges(
    written,
    { moves: [flare, potion, { skill: 'flare' }], aim: 'weakest' },
    PARTY_GAME,
  )
  expect(lines.map(({ change }) => change)).toEqual(['moved up', undefined, 'new', 'dropped'])
  expect([lines[3].sentence, newAim]).toEqual(['Use Chant 50% of the time', 'the one with the least health'])
  expect(tacticsChanges(written, written, PARTY_GAME).isSame).toBe(true)
})

const loneFight = (hero, enemy, more) =>
  resolved({
    rules: { preset: 'action', startDistance: 0, counters: { mana: { start: 9, max: 9 } } },
    heroes: [{ id: 'ann', name: 'Ann', health: 10, damage: 1, ...hero }],
    enemies: [{ id: 'rat', name: 'Rat', health: 5, damage: 1, ...enemy }],
    ...more,
  })
const ANN_AND_RAT = { ours: 'ann', theirs: 'rat' }

test('a level that is enough is found below one at which a row is in error', async () => {
  const game = loneFight({ health: 'if(level > 12, 0, if(level < 10, 1, 900))' }, { health: 30 })
  expect(await levelNeeded(game, ANN_AND_RAT, at)).toMatchObject({ even: 10, safe: 10 })
  const weak = loneFight({ health: 'if(level > 12, 0, 1)' }, { health: 30 })
  expect(await levelNeeded(weak, ANN_AND_RAT, at)).toMatchObject({ even: null })
})

test('a replay tells a cost from a drain, and whom a confused fighter attacks', () => {
  const effects = [
    { on: 'use', change: 'mana', who: 'foe', by: -2 },
    { on: 'use', apply: 'dizzy' },
  ]
  const game = loneFight(
    {},
    { moves: [{ id: 'hex', name: 'Hex', shots: 0, cost: { mana: 1 }, effects }] },
    { statuses: [{ id: 'dizzy', confuses: 'allies' }] },
  )
  const lines = narrateBattle(setUpBattle(game, ANN_AND_RAT), 0, 0).steps.flatMap((step) => step.lines)
  expect(lines).toContain('Rat spends 1 mana, and 8 is left.')
  expect(lines).toContain('Ann loses 2 mana (Hex), and 7 is left.')
  expect(lines).toContain('Ann attacks itself.')
})
