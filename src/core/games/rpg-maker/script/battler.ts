/** What a damage formula can ask of its user, `a`, and its target, `b`. */
import { EX_PARAMS, SP_PARAMS } from '../codes'
import { KNOCKOUT, PARAMS, type Database } from '../database'
import { buffId, debuffId, stacksOf, stateId, type Names } from '../names'
import { needing } from './not-a-number'
import { atom, BINDING, condition, numeral, type Text } from './text'

export const BATTLERS: ReadonlyMap<string, string> = new Map([
  ['a', 'attacker'],
  ['b', 'target'],
])

/** The game's names that are others here. */
export const RENAMED: ReadonlyMap<string, string> = new Map([
  ['hp', 'health'],
  ['mhp', 'maxHealth'],
])

export const PROPERTIES: readonly string[] = [
  ...PARAMS,
  'hp',
  'mp',
  'tp',
  'level',
  ...EX_PARAMS,
  ...SP_PARAMS,
]

/** Null for a property that battles do not have. */
export function propertyOf({ isMZ }: Database, owner: string, written: string): Text | null {
  const name = written.replace(/^_(?=[hmt]p$|level$)/, '')
  if (!PROPERTIES.includes(name)) return null
  const isParam = PARAMS.some((param) => param === name)
  const isPositive =
    name === 'mhp' ||
    name === 'level' ||
    (name === 'hp' && owner === 'attacker') ||
    (isParam && name !== 'mmp' && !isMZ)
  const value = atom(
    `${owner}.${RENAMED.get(name) ?? name}`,
    isPositive ? 1 : EX_PARAMS.includes(name) ? undefined : 0,
  )
  // An enemy has no level. For an enemy that attacks, its own move settles that.
  return name === 'level' && owner === 'target' ? needing(value, condition('target.actor')) : value
}

/** `id` is the one argument, where that is a plain number. Null for a method that battles do not have. */
export function answerOf(
  database: Database,
  names: Names,
  owner: string,
  method: string,
  id: number | null,
): Text | null {
  const share = (text: string): Text => ({ text, binding: BINDING.product, least: 0 })
  const compared = (text: string): Text => condition(text, BINDING.comparison)
  const isDown = compared(`${owner}.health == 0`)
  if (id === null) {
    // prettier-ignore
    switch (method) {
      case 'hpRate': return share(`${owner}.health / ${owner}.maxHealth`)
      case 'mpRate': return share(`${owner}.mp / max(1, ${owner}.mmp)`)
      case 'tpRate': return share(`${owner}.tp / 100`)
      case 'maxTp': return numeral(100)
      case 'isActor': return condition(`${owner}.actor`)
      case 'isEnemy': return condition(`not ${owner}.actor`, BINDING.not)
      case 'isDead': return isDown
      case 'isAlive': return compared(`${owner}.health > 0`)
      case 'isDying': return compared(`${owner}.health < ${owner}.maxHealth / 4`)
      case 'isGuard': return condition(`${owner}.guarding and not ${owner}.cannotMove`, BINDING.and)
      case 'canMove': return condition(`not ${owner}.cannotMove`, BINDING.not)
      case 'isRestricted': return compared(`${owner}.restricted > 0`)
    }
    return null
  }
  if (method === 'isStateAffected')
    return id === KNOCKOUT ? isDown : condition(database.States.has(id) ? stacksOf(owner, stateId(id)) : '0')
  if (method === 'elementRate')
    return { text: `1 - ${owner}.resist.${names.element(id)}`, binding: BINDING.sum, least: 0 }
  if (method === 'xparam' || method === 'sparam')
    return propertyOf(database, owner, (method === 'xparam' ? EX_PARAMS : SP_PARAMS)[id] ?? '')
  if (!(id in PARAMS)) return null
  const [buff, debuff] = [stacksOf(owner, buffId(id)), stacksOf(owner, debuffId(id))]
  // prettier-ignore
  switch (method) {
    case 'param': return propertyOf(database, owner, PARAMS[id])
    case 'buff': return { text: `${buff} - ${debuff}`, binding: BINDING.sum }
    case 'isBuffAffected': return compared(`${buff} > 0`)
    case 'isDebuffAffected': return compared(`${debuff} > 0`)
    case 'isMaxBuffAffected': return compared(`${buff} == 2`)
    case 'isMaxDebuffAffected': return compared(`${debuff} == 2`)
  }
  return null
}
