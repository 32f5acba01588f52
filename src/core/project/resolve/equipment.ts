/** The groups of fields that weapons, armor and enemies share. */
import type { AttackFields, Move, Perk, RatingFields, Traits } from '../resolved'
import type { WrittenRow } from '../schema'
import { DEFAULT_DAMAGE_TYPE } from '../schema/row-fields'
import type { WrittenTraits } from '../schema/traits'
import { resolveMoves, SHOTS } from './moves'
import { AT_LEAST_ONE, NOT_NEGATIVE, type Reader } from './reader'
import { perkAt, type Perks } from './row'
import { resolveTraits } from './traits'

type Written<Keys> = Reader<Pick<WrittenRow<'enemies'>, Keys & keyof WrittenRow<'enemies'>>>

export function resolveAttack(row: Written<keyof AttackFields>): AttackFields {
  const minRange = row.whole('minRange', NOT_NEGATIVE) ?? 0
  const optimal = row.whole('optimalRange', NOT_NEGATIVE)
  const optimalRange = optimal ?? 0
  const maxRange = row.whole('maxRange', NOT_NEGATIVE) ?? optimalRange
  const optimalIsFaulty = optimal === undefined && row.data.optimalRange !== undefined
  if (minRange > optimalRange && !optimalIsFaulty) {
    row.error(
      'minRange',
      `minRange (${minRange}) cannot be above optimalRange (${optimalRange}). Lower it, or raise optimalRange.`,
    )
  }
  if (maxRange < optimalRange) {
    row.error(
      'maxRange',
      `maxRange (${maxRange}) cannot be below optimalRange (${optimalRange}). Raise it, or leave it out.`,
    )
  }
  return {
    accuracy: row.number('accuracy') ?? 0,
    damageType: row.word('damageType') ?? DEFAULT_DAMAGE_TYPE,
    minRange,
    optimalRange,
    maxRange,
    shots: row.whole('shots', SHOTS) ?? 1,
    clip: row.whole('clip', AT_LEAST_ONE) ?? null,
  }
}

export function resolveRatings(row: Written<keyof RatingFields>): RatingFields {
  const rating = row.number('rating') ?? 0
  return {
    rating,
    primeType: row.word('primeType') ?? null,
    primeRating: row.number('primeRating') ?? rating,
    weakType: row.word('weakType') ?? null,
    weakRating: row.number('weakRating') ?? rating,
    resist: row.numbers('resist'),
    ...(row.data.statusResist && { statusResist: row.numbers('statusResist') }),
  }
}

export function resolveAbilities(
  row: Written<'perks' | 'moves' | keyof WrittenTraits>,
  perks: Perks,
): Traits & { perks: Perk[]; moves: Move[] } {
  const { context, data } = row
  const held = data.perks?.flatMap((id, index) => perkAt(context, perks, id, row.pathTo('perks', index)))
  return {
    perks: held ? [...new Set(held)] : [],
    moves: data.moves ? resolveMoves(row.within(data.moves, 'moves')) : [],
    ...resolveTraits(row),
  }
}
