import fc from 'fast-check'
import { expect } from 'vitest'
import { resolveProject } from '../../../src/core/project/resolve'

export const solveBy = (method, more = {}) => ({ method, error: 0.005, seed: 0, ...more })

export function resolved(document) {
  const { project, problems } = resolveProject({ format: 1, ...document })
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
  return project
}

/** Between them they read and write everything that a shortcut's proof rests on. */
export const EFFECTS = {
  bleed: [{ on: 'hit', apply: 'bleed', chance: 0.3, amount: 2 }],
  cut: [{ on: 'hit', apply: 'bleed', amount: 1, turns: 2, cooldown: 3 }],
  stun: [{ on: 'hit', apply: 'stun', chance: 0.25 }],
  daze: [{ on: 'hit', apply: 'stun', chance: 'critical' }],
  scare: [{ on: 'hit', apply: 'fear', chance: '0.2 * multiplier' }],
  shriek: [{ on: 'attack', apply: 'fear', amount: 3, turns: 2, cooldown: 3 }],
  spite: [{ on: 'hitTaken', apply: 'fear', chance: 0.5 }],
  steady: [{ stat: 'flatDamage', add: 'min(0.7 * self.turnsFiring, 1.2)' }],
  harden: [{ stat: 'armor', add: 'min(self.hitsTaken, 2)' }],
  brace: [{ stat: 'armor', add: '2 * (self.health < self.maxHealth / 2)' }],
  finish: [{ stat: 'bonus', add: '0.5 * (foe.health < 5)' }],
  ebb: [{ stat: 'armor', add: 'floor(self.health / 3)' }],
  edge: [{ stat: 'accuracy', add: '2 * (foe.health == 4) + (2 * foe.health >= foe.maxHealth)' }],
  rage: [{ stat: 'flatDamage', add: '(self.maxHealth - self.health) / 4' }],
  opener: [{ stat: 'accuracy', add: '3 * (turn <= 2)' }],
  exploit: [{ stat: 'accuracy', add: '2 * foe.bleeding + 2 * self.afraid' }],
  pierce: [{ stat: 'ignoreArmor', add: 0.3 }],
  paradox: [{ stat: 'flatDamage', add: 'foe.armor' }],
  steal: [{ on: 'hit', change: 'health', by: 'dealt / 2' }],
  thorns: [{ on: 'hitTaken', change: 'health', who: 'foe', by: -1 }],
  regrow: [{ on: 'turn', change: 'health', by: 1 }],
  mend: [{ on: 'turn', change: 'health', by: 3, chance: '0.5 * (self.health < 5)', cooldown: 2 }],
  aura: [{ on: 'turn', change: 'health', who: 'foe', by: -1 }],
  shove: [{ on: 'hit', change: 'distance', by: 1, chance: 0.5 }],
  ward: [{ on: 'turn', change: 'shield', by: 1 }],
  venom: [{ on: 'hit', change: 'poison', who: 'foe', by: 1 }],
}

export const perks = Object.entries(EFFECTS).map(([id, effects]) => ({ id, text: id, effects }))

const MOVES = [
  { id: 'heavy', when: '1 / 3', effects: [{ stat: 'bonus', add: 0.5 }] },
  { id: 'jab', damage: 1, shots: 1, continues: true, cooldown: 2 },
  { id: 'throw', when: 0.5, optimalRange: 3, damage: 2, damageType: 'fire' },
  {
    id: 'drink',
    shots: 0,
    when: 'self.health < 4',
    cooldown: 99,
    effects: [{ on: 'use', change: 'health', by: 4 }],
  },
]

const small = (min, max) => fc.integer({ min, max })
const somePerks = (maxLength) => fc.uniqueArray(fc.constantFrom(...Object.keys(EFFECTS)), { maxLength })
const rarely = (value, otherwise) =>
  fc.oneof({ arbitrary: fc.constant(otherwise), weight: 4 }, { arbitrary: value, weight: 1 })

const attack = (id) => ({
  id: fc.constant(id),
  accuracy: small(-3, 3),
  damage: fc.constantFrom('2-4', '1d3+1', 3, '1-5'),
  optimalRange: small(1, 2),
  minRange: rarely(fc.constant(1), 0),
  shots: rarely(fc.constant(2), 1),
  clip: rarely(small(1, 3), null),
  perks: somePerks(2),
  moves: rarely(fc.subarray(MOVES, { maxLength: 1 }), []),
  stats: fc.record({ speed: fc.constantFrom(0.5, 1, 1.5) }),
})

const rules = fc.record({
  preset: fc.constant('2d10'),
  health: small(5, 8),
  maxTurns: small(3, 5),
  startDistance: small(0, 3),
  initiative: fc.constantFrom(
    'alternate',
    'alternate',
    'fixed',
    'player',
    'enemy',
    'self.speed',
    'self.health',
  ),
  tempo: rarely(fc.constantFrom('self.speed', '1 + (self.health < 4)'), 1),
  counters: fc.constant({ shield: { max: 2, absorbs: true }, poison: { max: 2 } }),
  effects: rarely(fc.constant([{ on: 'turn', change: 'health', by: '-self.poison' }]), []),
})

/** A small game with the weapon `w` and the enemy `e`. */
export const smallDuels = fc
  .record({
    rules,
    weapon: fc.record(attack('w')),
    enemy: fc.record({ ...attack('e'), health: small(5, 8), rating: small(0, 1) }),
  })
  .map(({ rules, weapon, enemy }) => duelOf(rules, weapon, enemy))

/** Keeps only the counters that are used, as a shield rules several shortcuts out. */
export function duelOf(rules, weapon, enemy) {
  const used = [...weapon.perks, ...enemy.perks]
  const { shield, poison } = rules.counters ?? {}
  const counters = rules.counters && (used.includes('ward') ? { shield, poison } : { poison })
  return JSON.parse(
    JSON.stringify({
      rules: { ...rules, counters },
      weapons: [weapon],
      enemies: [enemy],
      perks: perks.filter(({ id }) => used.includes(id)),
    }),
  )
}

export const MATCHUP = { weapon: 'w', enemy: 'e', armor: [] }

/** Every shot hits for what is rolled, less armor. */
export const heroDuel = ({ rules = {}, hero = {}, weapon = {}, enemy = {}, ...more }) => ({
  rules: {
    preset: '2d10',
    hero: 'h',
    slots: ['head', 'body'],
    startDistance: 0,
    initiative: 'player',
    outcomes: [{ name: 'hit', chance: 1, multiplier: 1 }],
    damage: 'x - armor',
    ammoScore: 'x',
    ...rules,
  },
  tiers: [{ tier: 1, level: 1 }],
  heroes: [{ id: 'h', health: 20, ...hero }],
  weapons: [{ id: 'w', damage: 4, ...weapon }],
  enemies: [{ id: 'e', health: 12, damage: 5, ...enemy }],
  ...more,
})
