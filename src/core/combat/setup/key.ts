import Fraction from 'fraction.js'
import { numKey } from '../../formula/num'
import { memoize } from '../../memo'
import { statusRate } from '../../project/rates'
import { BUILT_IN_STATUSES } from '../../project/schema/effects'
import { hashText } from '../content-key'
import type { BattleSetup, Sheet } from './types'

/** What only people read, and what the sheets have counted in already. */
const LEFT_OUT = new Set([
  'id',
  'label',
  'text',
  'place',
  'offset',
  'at',
  'order',
  'list',
  'perks',
  'skill',
  'unmodelled',
  // Only what it says of the statuses in play counts.
  'statusResist',
])
const STATUS_RATE = statusRate('')
const STATUS_FIELDS = new Set(['apply', 'remove', 'opposes'])

/** The hash of a part in which each status is only a number: its position in `statuses`. So it holds in any battle. */
interface PartKey {
  readonly hash: string
  readonly statuses: readonly string[]
}

/** Battles share most of their parts, which never change. */
const partKeys = new WeakMap<object, PartKey>()

function spelledOut(part: object): PartKey {
  const statuses: string[] = []
  const statusKey = (id: string): number =>
    statuses.includes(id) ? statuses.indexOf(id) : statuses.push(id) - 1
  const keyOf = (value: unknown): string => {
    if (typeof value === 'string' && value.startsWith(STATUS_RATE))
      return statusRate(String(statusKey(value.slice(STATUS_RATE.length))))
    if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? ''
    if (value instanceof Fraction) return numKey(value)
    const inner = memoize(partKeys, value, () => spelledOut(value))
    return inner.statuses.length > 0 ? `${inner.hash}(${inner.statuses.map(statusKey).join()})` : inner.hash
  }
  const fieldKey = (field: string, value: unknown): string | number => {
    if (typeof value === 'string' && STATUS_FIELDS.has(field)) return statusKey(value)
    if (field !== 'name') return keyOf(value)
    return 'id' in part
      ? ''
      : keyOf(String(value).replace(/(?<=\.status\.).+/, (id) => String(statusKey(id))))
  }

  let text = ''
  if (Array.isArray(part)) text = `[${part.map(keyOf).join()}]`
  else if (part instanceof Map) for (const [key, value] of part) text += `${keyOf(key)}=${keyOf(value)};`
  else
    for (const [field, value] of Object.entries(part))
      if (!LEFT_OUT.has(field)) text += `${field}:${fieldKey(field, value)},`
  return { hash: text.length < 24 ? `<${text}>` : hashText(text), statuses }
}

const sharings = new WeakMap<Sheet['moves'], number[]>()

/** Moves with one skill share its cooldowns, and moves with one id their count of uses. */
function sharingOf({ moves }: Sheet): number[] {
  return memoize(sharings, moves, () =>
    moves.flatMap(({ move }) => [
      moves.findIndex((other) => other.move.skill === move.skill && move.skill !== undefined),
      moves.findIndex((other) => (other.move.skill ?? other.move.id) === (move.skill ?? move.id)),
    ]),
  )
}

/**
 * A hash that is equal for set-ups that give the same figures, digit for digit. The names and ids of rows do not
 * count, nor does any row that the battle does not use. So it also says whether an edit reaches a battle.
 */
export function battleKey(setup: BattleSetup): string {
  const { health, slots, ammoScore, extras, basicSkill, aim, effects, ...rules } = setup.rules
  const ids = setup.lineups[0][0].fighters[0].statuses.map(({ id }) => id)
  const isBuiltIn = (id: string): boolean => BUILT_IN_STATUSES.some((status) => status === id)
  // A built-in name has a meaning of its own, even on a row: `stunned` reads it.
  const statusKey = (id: string): string => `${ids.indexOf(id)}${isBuiltIn(id) ? id : ''}`
  const resistible = [...ids, ...BUILT_IN_STATUSES]
  const fighters = setup.lineups.flat().flatMap((team) => team.fighters)
  const { hash, statuses } = spelledOut([rules, setup.arena, setup.isGauntlet, setup.lineups, setup.steps])
  const resists = fighters.map(({ statusResist }) =>
    resistible.map((id) => numKey(statusResist.get(id) ?? 0)),
  )
  return hashText(
    JSON.stringify([hash, statuses.map(statusKey), ids.map(statusKey), resists, fighters.map(sharingOf)]),
  )
}
