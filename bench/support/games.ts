/** The benchmark tier, and the variations on it that the targets name. */
import type { JsonObject } from '../../src/core/project/document'
import { referenceScript } from './process'

type Rows = (JsonObject & { id: string })[]

export interface Game {
  rules: JsonObject
  weaponClasses: Rows
  weapons: Rows
  ammo: Rows
  armor: Rows
  enemies: Rows
  perks: Rows
  verdicts?: JsonObject
}

export type Perks = 'perks' | 'no-perks'

export function perkFlags(perks: Perks): string[] {
  return perks === 'perks' ? [] : ['--no-perks']
}

/** 20 weapons, 216 armor combinations, and 24 enemies for each unit of `scale`. */
export function benchmarkTier(perks: Perks, scale: number = 1): Game {
  return referenceScript('make_project.py', [...perkFlags(perks), `--scale=${scale}`])
}

/** Each slot three times over: 6⁹ combinations. Enemies hit harder, so that the fights stay close. */
export function nineSlots(): Game {
  const game = benchmarkTier('no-perks')
  const armor = [1, 2, 3].flatMap((copy) =>
    game.armor.map((piece) => ({ ...piece, id: `${piece.id}-${copy}`, slot: `${piece.slot}-${copy}` })),
  )
  const enemies = game.enemies.map((enemy) => ({ ...enemy, damage: raised(enemy.damage as string, 10) }))
  return {
    ...game,
    rules: { ...game.rules, slots: [...new Set(armor.map(({ slot }) => slot))] },
    armor,
    enemies,
  }
}

/** Every third enemy stuns as the blunt weapons do, and so do the rifles, from four hexes. */
export function stunsBothWays(): Game {
  const game = benchmarkTier('perks')
  for (const [index, enemy] of game.enemies.entries()) if (index % 3 === 1) enemy.perks = ['concussive']
  for (const weapon of game.weapons) if (weapon.class === 'rifles') weapon.perks = ['concussive']
  return game
}

/** Every weapon steals life, and the player has two potions. */
export function lifeStealAndPotions(): Game {
  const game = benchmarkTier('perks')
  game.rules.counters = { potions: { start: 2, max: 2 } }
  game.perks.push({
    id: 'leech',
    text: 'Heal for 15% of the damage dealt.',
    effects: [{ on: 'hit', change: 'health', by: '$1 * dealt' }],
  })
  const drink: JsonObject = {
    id: 'drink',
    shots: 0,
    when: 'self.potions > 0 and self.health < 30% * self.maxHealth',
    effects: [
      { on: 'use', change: 'health', by: 30 },
      { on: 'use', change: 'potions', by: -1 },
    ],
  }
  for (const weapon of game.weapons) Object.assign(weapon, { perks: ['leech'], moves: [drink] })
  return game
}

/** Every fighter has a shield of 500, which gains `refill` each turn. */
export function shielded(game: Game, refill: number): Game {
  const counters = { shield: { start: 500, max: 500, absorbs: true } }
  const effects = refill > 0 ? [{ on: 'turn', change: 'shield', by: refill }] : []
  return { ...game, rules: { ...game.rules, counters, effects } }
}

/** A range such as "12-18" with both ends raised. */
export function raised(range: string, by: number): string {
  return range.replace(/\d+/g, (end) => String(Number(end) + by))
}
