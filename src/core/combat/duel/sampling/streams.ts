import { toFloat } from '../../../formula/num'
import type { Pairing } from '../../fighters/armament'
import type { Outfit } from '../../fighters/outfit'
import type { Terrain } from '../../../project/resolved'
import type { Stream } from '../sampler'
import { errorOf, type FightSampler, type Score } from '../score'
import { pythonRandom } from '../../random'

/**
 * The best of several estimates leans upward. So the duels that choose the armor are never the ones
 * behind the figure reported for it.
 */
export type Purpose = 'choose' | 'report' | 'closer look'

export function streamOf(fight: { readonly key: string }, purpose: Purpose, seed: number): string {
  return `${purpose}|${seed}|${fight.key}`
}

const BATCH = 256

/** Samples until both measures that can lead a tier are within the error. */
export function sampleTo(sampler: FightSampler, error: number): Score {
  for (;;) {
    sampler.play(BATCH)
    const { score } = sampler
    if (errorOf(score, 'win') <= error && errorOf(score, 'healthLeft') <= error) return score
  }
}

export const PUBLISHED_ROUNDS = {
  first: { duels: 30, letter: 's' },
  second: { duels: 200, letter: 'f' },
} as const
export type PublishedRound = keyof typeof PUBLISHED_ROUNDS

/** The published procedure seeds from ids, where every other method seeds from content. */
export function publishedStream(
  pairing: Pairing,
  outfit: Outfit,
  terrain: Terrain | null,
  round: PublishedRound,
): Stream {
  const { weapon, enemy } = pairing
  const bonus = (weapon.class === null ? undefined : terrain?.damageBonus.get(weapon.class)) ?? 0
  const numbers = [bonus, terrain?.cover ?? 0].map((value) => String(toFloat(value)))
  const parts = [
    'balance',
    weapon.id,
    outfit.ids.join('/'),
    enemy.id,
    ...numbers,
    PUBLISHED_ROUNDS[round].letter,
  ]
  let seed = 0
  for (const character of parts.join('|')) seed = (seed * 131 + character.codePointAt(0)!) % 2147483647
  return pythonRandom(seed)
}
