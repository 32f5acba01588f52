/** Enemies, with their action patterns as rated moves. */
import { decimalAt, formula, wholeAt, within, type Draft, type Sourced } from '../origin'
import { CONDITION, SCOPE } from './codes'
import type { Context } from './context'
import { KNOCKOUT, type Entry } from './database'
import { attackTypes, fighterFields, identityOf, joined, paramsOf, type Row } from './fighter-fields'
import { enemyId, skillId, stacksOf, stateId } from './names'
import { isVoidWithoutLevel } from './script/read'
import { BY_TARGET_RATE, requirement } from './skills'
import { Traits } from './traits'

type Enemy = Entry<'Enemies'>

/** An enemy that can use none of its actions does nothing, where a hero would attack. */
const WAIT = { id: 'wait', name: 'Wait', targets: 'self', shots: 0 }

export function enemyRow(context: Context, enemy: Enemy, perks: Row[]): Row {
  const { database, scripts } = context
  const identity = identityOf(enemyId(enemy.id), enemy)
  const traits = new Traits(context, [enemy])
  let alwaysActs = false
  const moves = enemy.actions.map(({ skillId: id, rating, conditionType, conditionParam1 }, index): Draft => {
    const skill = database.Skills.get(id)!
    const when = conditionOf(context, enemy, index)
    const requires = requirement(context, skill, false)
    alwaysActs ||=
      when === undefined &&
      requires === undefined &&
      skill.mpCost + skill.tpCost + skill.stypeId === 0 &&
      !context.sealedSkills.has(id)
    if (conditionType === CONDITION.switch)
      traits.unmodelled.push(
        `Switch ${conditionParam1} is taken to be off, so it never uses ${skill.name} on that condition.`,
      )
    const power = skill.damage.type > 0 ? scripts.read(skill.damage.formula).formula : ''
    const isVoid = isVoidWithoutLevel(power)
    if (!isVoid && power.includes('attacker.level'))
      traits.unmodelled.push(
        `${skill.name} reads a level, which an enemy lacks in the game. Here it counts as 0.`,
      )
    return {
      skill: skillId(id),
      rating: wholeAt(within(enemy.spot, 'actions', index, 'rating'), rating),
      when,
      power: isVoid ? 0 : undefined,
      aim: skill.scope === SCOPE.ally || skill.scope === SCOPE.anyAlly ? BY_TARGET_RATE : undefined,
      requires: requires === requirement(context, skill, true) ? undefined : (requires ?? 1),
    }
  })
  return joined(identity, attackTypes(traits), fighterFields(identity, traits, perks), {
    tier: 'all',
    health: wholeAt(within(enemy.spot, 'params', 0), Math.max(1, enemy.params[0])),
    moves: alwaysActs ? moves : [...moves, WAIT],
    stats: Object.assign(paramsOf(enemy, 1), traits.stats),
  })
}

function conditionOf(
  { database }: Context,
  { actions, spot }: Enemy,
  index: number,
): Sourced | string | number | undefined {
  const { conditionType, conditionParam1: first, conditionParam2: second } = actions[index]
  const at = (key: string, value: number, whole: boolean): Sourced<number> =>
    decimalAt(within(spot, 'actions', index, key), value, { whole })
  const between = (share: string): Sourced =>
    formula`${share} >= ${at('conditionParam1', first, false)} and ${share} <= ${at('conditionParam2', second, false)}`
  switch (conditionType) {
    case CONDITION.turn: {
      // MV chooses its actions before it counts the turn.
      const turn = database.isMZ ? 'turn' : 'turn - 1'
      const [start, period] = [at('conditionParam1', first, true), at('conditionParam2', second, true)]
      if (second === 0) return formula`${turn} == ${start}`
      return formula`${turn} >= max(1, ${start}) and mod(${turn} - ${start}, ${period}) == 0`
    }
    case CONDITION.hp:
      return between('self.health / self.maxHealth')
    case CONDITION.mp:
      return between('self.mp / max(1, self.mmp)')
    case CONDITION.state:
      return first === KNOCKOUT ? 0 : stacksOf('self', stateId(first))
    case CONDITION.partyLevel:
      return formula`foes.level >= ${at('conditionParam1', first, true)}`
    case CONDITION.switch:
      return 0
  }
  return undefined
}
