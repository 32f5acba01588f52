import { expect, test } from 'vitest'
import { attackReport } from '../../../src/core/combat/duel/attack'
import { resolveProject } from '../../../src/core/project/resolve'
import { enemy, game, weapon, withEffects } from './support'

const messagesOf = (parts) =>
  resolveProject(game(parts)).problems.map(({ severity, message }) => `${severity}: ${message}`)
const armed = (fields) => ({ weapons: [weapon(fields)] })
const outcomes = (...chances) => ({
  rules: { preset: 'capped', outcomes: chances.map((chance, i) => ({ name: `o${i}`, chance })) },
})

test.each([
  [armed({ damage: -5 }), 'below 0'],
  [armed({ moves: [{ id: 'jab', damage: '1d4-9' }] }), 'below 0'],
  [armed({ damage: '10-20+5' }), 'comes to -5. For a range, write "15-25"'],
  [armed({ damage: '1-4+level' }), 'minus sign'],
  [armed({ moves: [{ id: 'jab', when: 30 }] }), 'For 30%, write 0.3'],
  [withEffects({ on: 'hit', apply: 'bleed', chance: '250%' }), 'chance of 250%'],
  [withEffects({ on: 'hit', apply: 'bleed', chance: -0.1 }), 'counts as 0%'],
  [withEffects({ on: 'hit', apply: 'bleed', amount: '$1' }), 'at least 1 health'],
  [withEffects({ on: 'turn', change: 'health', by: '$1' }), 'does nothing'],
  [withEffects({ stat: 'ignoreArmor', add: 25 }), 'For 25%'],
  [withEffects({ stat: 'bonus', add: 15 }), '16 times the damage'],
  [outcomes(75), 'For 75%, write 0.75'],
  [outcomes(1, 0.1), 'never happens'],
  [{ rules: { tempo: 100 } }, '10 actions'],
  [{ rules: { counters: { potions: { start: 10, max: 9 } } } }, 'within 0 and its max'],
  [{ rules: { preset: 'd20' }, enemies: [enemy({ resist: { physical: 25 } })] }, 'For 25%'],
  [{ rules: { preset: 'action' }, ...armed({ stats: { critChance: 15 } }) }, 'chance of 750%'],
])('%j gets a warning', (parts, words) => {
  expect(messagesOf(parts).filter((text) => text.includes(words))).toEqual([
    expect.stringMatching(/^warning/),
  ])
})

test.each([
  armed({ damage: '30-5+2' }),
  armed({ damage: '1d4-1' }),
  armed({ damage: 0 }),
  {
    rules: { preset: 'd20', damage: 'x * (1 - resist / 100)' },
    enemies: [enemy({ resist: { physical: 25 } })],
  },
  { rules: { preset: 'capped', stats: ['speed'] } },
  { rules: { preset: 'action', stats: [] } },
  { rules: { preset: 'capped', counters: { fatigue: { max: 5 } } } },
])('%j has no problem', (parts) => expect(messagesOf(parts)).toEqual([]))

test.each([
  [11, -50, 16],
  [20, -50, 26],
  [40, -50, 48],
  [20, 0, 20],
  [20, 50, 13],
  [-5, 0, 0],
  [-10, -50, 0],
])('under the action preset, %d against a rating of %d deals %d', (damage, rating, dealt) => {
  const { project } = resolveProject(
    game({ rules: { preset: 'action' }, ...armed({ damage }), enemies: [enemy({ rating })] }),
  )
  expect(attackReport(project, { weapon: 'knife', enemy: 'wolf', armor: [] }).meanDamage).toBe(dealt)
})
