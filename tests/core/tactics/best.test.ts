import { expect, test } from 'vitest'
import { battleReport } from '../../../src/core/combat/play/report'
import { playBattle } from '../../../src/core/tactics/play'
import { resolved } from '../combat/games'

const OPTIONS = { method: 'sampled', error: 0.02, seed: 0 }

const game = () => ({
  rules: { preset: 'd20', counters: { mana: { start: 4, max: 4 } } },
  heroes: [
    {
      id: 'monk',
      health: 20,
      accuracy: 6,
      defense: 11,
      damage: 4,
      moves: [
        { skill: 'pose' },
        { skill: 'mend', when: 0, cost: { mana: 1 } },
        { skill: 'storm', level: 9 },
        { skill: 'dart', when: 0 },
      ],
    },
  ],
  enemies: [
    { id: 'ox', health: 24, accuracy: 2, damage: 3 },
    { id: 'imp', health: 4, accuracy: 8, damage: 5 },
  ],
  skills: [
    { id: 'pose', targets: 'self' },
    { id: 'mend', targets: 'self', cost: { mana: 9 }, effects: [{ on: 'use', change: 'health', by: 12 }] },
    { id: 'storm', targets: 'foes', damage: 99 },
    { id: 'dart', damage: 6, aim: 'random', cooldown: 2 },
  ],
  parties: [{ id: 'us', members: [{ hero: 'monk' }] }],
  encounters: [{ id: 'them', members: [{ enemy: 'ox' }, { enemy: 'imp' }] }],
})

function play(document, how) {
  const { setup, result, tactics } = playBattle(
    resolved(document),
    { ours: 'us', theirs: 'them', play: how },
    OPTIONS,
  )
  return { ...battleReport(setup, result), tactics }
}

const best = play(game(), 'best')

test('the best play mends wasteful tactics', () => {
  expect(play(game(), 'written').win).toBe(0)
  expect(best.win).toBeGreaterThan(0.9)
  expect(best.fighters[0].uses.pose ?? 0).toBe(0)
})

test('it changes nothing that the game allows', () => {
  const of = (skill) => best.tactics[0].moves.filter((move) => move.skill === skill)
  expect(of('storm')).toEqual([{ skill: 'storm', level: 9 }])
  expect(new Set(of('mend').map(({ cost }) => cost.mana))).toEqual(new Set([1]))
  expect(of('dart').filter(({ aim }) => aim !== undefined)).toEqual([])
})

test('its tactics, put on the member, give the very figures that it reports', () => {
  const adopted = game()
  const [{ moves, aim }] = best.tactics
  Object.assign(adopted.parties[0].members[0], JSON.parse(JSON.stringify({ moves, aim })))
  expect(play(adopted, 'written')).toEqual({ ...best, tactics: undefined })
})

test('it finds the way out of a stalemate, and reports on battles of full length', () => {
  const stalemate = game()
  stalemate.rules.maxTurns = 2000
  for (const enemy of stalemate.enemies) enemy.damage = 0
  expect(play(stalemate, 'best').win).toBe(1)
  stalemate.enemies[0].resist = { physical: 1 }
  expect(play(stalemate, 'best')).toMatchObject({ draw: 1, meanTurns: 2000 })
})
