import { expect, test } from 'vitest'
import { FightBuilder } from '../../../src/core/combat/duel/fight'
import { resolveMatchup } from '../../../src/core/combat/matchup'
import { damageClasses, healthClasses, NO_CLASS } from '../../../src/core/combat/duel/automaton/answers'
import { flooredScript } from '../../../src/core/combat/duel/automaton/slice'
import { MATCHUP, resolved } from './games'

function scriptWith(effect, rules = {}) {
  const project = resolved({
    rules: { preset: '2d10', health: 10, ...rules },
    weapons: [{ id: 'w', damage: '1-9', perks: ['p'] }],
    enemies: [{ id: 'e', health: 20, damage: 3 }],
    perks: [{ id: 'p', text: '', effects: [{ on: 'hit', change: 'health', by: 1, ...effect }] }],
  })
  const { pairing, outfit } = resolveMatchup(project, MATCHUP)
  return new FightBuilder(pairing, outfit).fight(outfit, null).scripts.whole
}

const ofOneToSix = (classes) => [1, 2, 3, 4, 5, 6].map((answer) => classes.classOf(answer))

test.each([
  ['self.health < 30% * self.maxHealth and foe.stunned', [0, 0, 1, 1, 1, 1]],
  ['floor(self.health / 2) / 9', [0, 1, 1, 2, 2, 3]],
  ['self.health < turn', [0, 1, 2, 3, 4, 5]],
  ['foe.health < 3', [0, 0, 0, 0, 0, 0]],
  ['1 / (self.health - 2) > 0', [0, NO_CLASS, 1, 1, 1, 1]],
])('the healths that "%s" tells apart', (chance, expected) => {
  expect(ofOneToSix(healthClasses(scriptWith({ chance }), 0))).toEqual(expected)
})

test('damages that steal the same whole amount are alike', () => {
  expect(ofOneToSix(damageClasses(scriptWith({ by: '40% * dealt' })))).toEqual([0, 0, 1, 1, 2, 2])
})

test('a shield or a floor under health needs the very numbers', () => {
  const steal = { by: '40% * dealt' }
  expect(damageClasses(scriptWith(steal, { counters: { shield: { max: 2, absorbs: true } } }))).toBeNull()
  const floored = flooredScript(scriptWith(steal), 1)
  expect([damageClasses(floored), healthClasses(floored, 1)]).toEqual([null, null])
})
