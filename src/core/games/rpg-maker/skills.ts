/** Skills and items, as skills. */
import { UNTYPED } from '../../project/schema/traits'
import { decimalAt, Sourced, unlessEmpty, wholeAt, within, type Draft, type Origin } from '../origin'
import { DAMAGE, HIT_TYPE, OCCASION, SCOPE, USERS_ELEMENT } from './codes'
import { noteTagReasons, type Context } from './context'
import type { Entry, Usable } from './database'
import { effectsOf } from './effects'
import { identityOf, joined, sealTag, type Row } from './fighter-fields'
import { itemId, skillId } from './names'

export const BY_TARGET_RATE = { weight: 'target.tgr' }

const ONE_TARGET = { retarget: false }
const SCOPES: Readonly<Record<number, Draft>> = {
  [SCOPE.enemy]: ONE_TARGET,
  [SCOPE.enemies]: { targets: 'foes' },
  ...Object.fromEntries(
    [1, 2, 3, 4].map((count) => [SCOPE.oneAtRandom + count - 1, { volleys: count, aim: BY_TARGET_RATE }]),
  ),
  [SCOPE.ally]: { targets: 'ally', ...ONE_TARGET },
  [SCOPE.allies]: { targets: 'allies' },
  [SCOPE.deadAlly]: { targets: 'fallen', needsTarget: false, ...ONE_TARGET },
  [SCOPE.deadAllies]: { targets: 'allies', among: 'fallen', needsTarget: false },
  [SCOPE.user]: { targets: 'self' },
  [SCOPE.anyAlly]: { targets: 'ally', among: 'all', ...ONE_TARGET },
  [SCOPE.allAllies]: { targets: 'allies', among: 'all' },
  [SCOPE.everyone]: { targets: 'foes', friendlyFire: true },
}

const DAMAGE_KINDS: Readonly<Record<number, Draft>> = {
  [DAMAGE.hp]: {},
  [DAMAGE.mp]: { affects: 'mp' },
  [DAMAGE.recoverHp]: { heals: true },
  [DAMAGE.recoverMp]: { affects: 'mp', heals: true },
  [DAMAGE.drainHp]: { drains: true },
  [DAMAGE.drainMp]: { affects: 'mp', drains: true },
}

export function skillRow(context: Context, skill: Entry<'Skills'>): Row {
  const { names, attackSkills, sealedSkills } = context
  const isAttack = attackSkills.has(skill.id)
  const costOf = (key: 'mpCost' | 'tpCost'): Sourced | undefined =>
    skill[key] > 0 ? wholeAt(within(skill.spot, key), skill[key]) : undefined
  const tags = [
    ...(isAttack ? ['attack'] : []),
    ...(skill.stypeId > 0 ? [names.skillType(skill.stypeId)] : []),
    ...(sealedSkills.has(skill.id) ? [names.skill(skill.id)] : []),
  ]
  return joined(usableRow(context, skillId(skill.id), skill, tags), {
    extraShots: isAttack && skill.scope !== SCOPE.none ? 'self.attackTimes' : undefined,
    cost: skill.mpCost > 0 || skill.tpCost > 0 ? { mp: costOf('mpCost'), tp: costOf('tpCost') } : undefined,
    requires: requirement(context, skill, true),
  })
}

/** A row leaves out a cost of 0, which may be raised all the same. */
export function freeCostOrigins(skill: Entry<'Skills'>): Origin[] {
  const row = { list: 'skills', id: skillId(skill.id), value: 0, form: 'number', whole: true } as const
  return (['mp', 'tp'] as const)
    .filter((counter) => skill[`${counter}Cost`] === 0)
    .map((counter) => ({ ...row, field: ['cost', counter], ...within(skill.spot, `${counter}Cost`) }))
}

export function itemRow(context: Context, item: Entry<'Items'>): Row {
  const { names } = context
  return {
    ...usableRow(context, itemId(item.id), item, []),
    ...(item.consumable
      ? { cost: { [names.supply(item.id)]: 1 } }
      : { requires: `${names.stockOf(item.id)} > 0` }),
  }
}

/** What the game asks of whoever uses a skill. It asks no weapon of an enemy. */
export function requirement(
  { names, fixedSeals }: Context,
  skill: Entry<'Skills'>,
  isForActor: boolean,
): string | number | undefined {
  if (skill.occasion === OCCASION.never) return 0
  const weapons = [...new Set([skill.requiredWtypeId1, skill.requiredWtypeId2])]
    .filter((type) => isForActor && type > 0)
    .map((type) => `self.tags.${names.weaponType(type)}`)
  const conditions = [
    ...(skill.occasion === OCCASION.menu ? ['turn == 0'] : []),
    ...(fixedSeals.types.has(skill.stypeId)
      ? [`not self.tags.${sealTag(names.skillType(skill.stypeId))}`]
      : []),
    ...(fixedSeals.skills.has(skill.id) ? [`not self.tags.${sealTag(names.skill(skill.id))}`] : []),
    ...(weapons.length > 1 ? [`(${weapons.join(' or ')})`] : weapons),
  ]
  return conditions.join(' and ') || undefined
}

function usableRow(context: Context, id: string, usable: Usable, tags: readonly string[]): Row {
  const { spot, damage, hitType } = usable
  const scope = SCOPES[usable.scope]
  const kind = scope && DAMAGE_KINDS[damage.type]
  const script = kind && context.scripts.read(damage.formula)
  const effects = effectsOf(context, usable)
  const formulaSpot = within(spot, 'damage', 'formula')
  const reasons = [
    ...(script?.unmodelled ?? []),
    ...effects.unmodelled,
    ...noteTagReasons(context, usable.note),
  ]
  if (!scope && usable.scope !== SCOPE.none)
    reasons.push(`Scope ${usable.scope} is not one of RPG Maker's own, so it does nothing.`)
  return joined(identityOf(id, usable), scope ?? { targets: 'self' }, kind, {
    shots: scope ? wholeAt(within(spot, 'repeats'), usable.repeats) : 0,
    // A formula that lost something in translation cannot be written back whole.
    power:
      script && new Sourced(script.formula, script.isReversible ? [{ form: 'script', ...formulaSpot }] : []),
    damage: script?.roll,
    damageType: !kind
      ? UNTYPED
      : damage.elementId === USERS_ELEMENT
        ? undefined
        : context.names.element(damage.elementId),

    tags: unlessEmpty([
      ...(hitType === HIT_TYPE.physical ? ['physical'] : hitType === HIT_TYPE.magical ? ['magical'] : []),
      ...(kind && damage.critical ? ['critical'] : []),
      ...tags,
    ]),
    stats: {
      missChance: decimalAt(within(spot, 'successRate'), (100 - usable.successRate) / 100, {
        scale: -100,
        offset: 100,
        whole: true,
      }),
      variance:
        kind &&
        decimalAt(within(spot, 'damage', 'variance'), damage.variance / 100, { scale: 100, whole: true }),
      speed: wholeAt(within(spot, 'speed'), usable.speed),
      tpGain: wholeAt(within(spot, 'tpGain'), usable.tpGain),
      attackStates: effects.attackStates,
    },
    effects: scope && unlessEmpty(effects.triggers),
    unmodelled: unlessEmpty([...new Set(reasons)]),
  })
}
