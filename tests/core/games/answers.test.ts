import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { sampledResult } from '../../../src/core/combat/play/estimates'
import { BattleSampler } from '../../../src/core/combat/play/sampler'
import { compileBattle } from '../../../src/core/combat/rules/compile/compile'
import { HEALTH_LEFT, TURNS, WIN } from '../../../src/core/combat/rules/figures'
import { setUpBattle } from '../../../src/core/combat/setup/set-up'
import { resolveProject } from '../../../src/core/project/resolve'
import { sharedPath, withoutShared } from '../../support/shared'
import { resolved } from '../combat/games'
import { databaseAt, documentOf, HUSK_HARVEST, translated } from './support'

const SAMPLES = 500

/** The answers are 8,000 battles each, played by RPG Maker's own code. */
function expectAnswersOf(folder) {
  const document = documentOf(translated(databaseAt(folder)))
  const answers = JSON.parse(readFileSync(join(folder, 'answers.json'), 'utf8'))
  const [party] = document.parties
  document.parties = answers.map(({ skills }, index) => ({
    ...party,
    id: `party-${index}`,
    members: party.members.map(({ hero }) => ({
      hero,
      aim: 'nearest',
      moves: (skills?.[hero.replace('actor-', '')] ?? []).map((id) => ({ skill: `skill-${id}` })),
    })),
  }))
  const project = resolved(document)
  answers.forEach((answer, index) => {
    const setup = setUpBattle(project, {
      ours: `party-${index}`,
      theirs: `troop-${answer.troop}`,
      level: answer.level,
    })
    const { means, errors } = sampledResult(new BattleSampler(compileBattle(setup), index).tally(0, SAMPLES))
    for (const [measure, figure] of Object.entries({ win: WIN, healthLeft: HEALTH_LEFT, meanTurns: TURNS }))
      expect(Math.abs(means[figure] - answer[measure]), `${answer.name}: ${measure}`).toBeLessThan(
        4 * errors[figure],
      )
  })
}

test('each part of the engine gives the game’s own results', () => expectAnswersOf(HUSK_HARVEST), 120_000)

describe.skipIf(withoutShared)('real games', () => {
  test.each(['crystal-quest', 'mv-default'])('%s gives the game’s own results', (game) =>
    expectAnswersOf(sharedPath('data', 'rpg-maker', game)),
  )

  test.each(['crystal-quest', 'mv-default', 'mz-default'])(
    '%s has no problem, and every troop can be fought',
    (game) => {
      const document = documentOf(translated(databaseAt(sharedPath('data', 'rpg-maker', game))))
      const { project, problems } = resolveProject(document)
      // A real game has states that only its events give.
      expect(problems.filter(({ message }) => !message.startsWith('Nothing applies this status'))).toEqual([])
      for (const { id } of document.encounters) {
        const battle = compileBattle(setUpBattle(project, { ours: 'starting-party', theirs: id, level: 30 }))
        expect(new BattleSampler(battle, 0).play(0)[TURNS]).toBeGreaterThan(0)
      }
    },
  )
})
