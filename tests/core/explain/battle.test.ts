import { expect, test } from 'vitest'
import { battleReport } from '../../../src/core/combat/play/report'
import { setUpBattle } from '../../../src/core/combat/setup/set-up'
import { levelNeeded } from '../../../src/core/explain/battle/level'
import { narrateBattle } from '../../../src/core/explain/battle/replay'
import { studyBattle } from '../../../src/core/explain/battle/study'
import { weighAssets } from '../../../src/core/explain/battle/worth'
import { playBattle } from '../../../src/core/tactics/play'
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

test('every run of a gauntlet ends somewhere or clears it, and supplies only drain', async () => {
  const { stages } = await studyBattle(setUpBattle(project, against('cellar')), at)
  expect(stages.reduce((sum, { ended }) => sum + ended, stages[3].cleared)).toBeCloseTo(1)
  expect(stages[3].supplies.get('potion')).toBeLessThan(stages[0].supplies.get('potion'))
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
  expect(steps.flatMap(({ lines }) => lines)).toContain(oursAreDown ? 'Knight falls.' : 'Rat 6 falls.')
})

test('the worth of a skill or a supply is what a game without it loses', async () => {
  const worth = await weighAssets(project, against('nest'), 'win', at, () => {})
  const of = (id) => worth.find((each) => each.id === id)
  const bare = structuredClone(PARTY_GAME)
  bare.heroes[1].moves.pop()
  expect(of('flare').without.value).toBe(fight(against('nest'), resolved(bare)).win)
  expect(of('flare').worth.value).toBeGreaterThan(0.1)
  expect(of('chant').worth.value).toBeLessThan(0)
  const [skill, supply] = worth.filter(({ id }) => id === 'potion')
  expect(supply.without.value).toBe(skill.without.value)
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
