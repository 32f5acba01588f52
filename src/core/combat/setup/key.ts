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
])
const STATUS_RATE = statusRate('')
const STATUS_FIELDS = new Set(['apply', 'remove', 'opposes'])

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
  const known = new Map<object, string>()

  const fieldKey = (owner: object, field: string, value: unknown): string => {
    if (typeof value === 'string' && STATUS_FIELDS.has(field)) return statusKey(value)
    if (field === 'statusResist') {
      const resist = value as Sheet['statusResist']
      return keyOf([...ids, ...BUILT_IN_STATUSES].map((id) => resist.get(id) ?? 0))
    }
    if (field === 'name' && 'id' in owner) return ''
    if (field === 'name') return keyOf(String(value).replace(/(?<=\.status\.).+/, statusKey))
    return keyOf(value)
  }
  const spelledOut = (value: object): string => {
    if (Array.isArray(value)) return `[${value.map(keyOf).join()}]`
    if (value instanceof Map) return keyOf([...value])
    const fields = Object.entries(value).filter(([field]) => !LEFT_OUT.has(field))
    return `{${fields.map(([field, inner]) => `${field}:${fieldKey(value, field, inner)}`).join()}}`
  }
  const keyOf = (value: unknown): string => {
    if (typeof value === 'string' && value.startsWith(STATUS_RATE))
      return statusRate(statusKey(value.slice(STATUS_RATE.length)))
    if (value instanceof Fraction) return numKey(value)
    if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? ''
    return memoize(known, value, () => hashText(spelledOut(value)))
  }

  // Moves with one skill share its cooldowns, and moves with one id their count of uses.
  const sharing = ({ moves }: Sheet): number[] =>
    moves.flatMap(({ move }) => [
      moves.findIndex((other) => other.move.skill === move.skill && move.skill !== undefined),
      moves.findIndex((other) => (other.move.skill ?? other.move.id) === (move.skill ?? move.id)),
    ])
  const shared = setup.lineups.flat().map(({ fighters }) => fighters.map(sharing))
  return keyOf([rules, setup.arena, setup.isGauntlet, setup.lineups, setup.steps, shared, ids.map(statusKey)])
}
