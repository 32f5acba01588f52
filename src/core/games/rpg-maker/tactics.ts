/**
 * How a sensible player uses an actor's skills: raise, heal and cure first, open a long fight with buffs and ailments,
 * and otherwise deal the most damage. Items that raise, heal or cure come in where no skill does.
 */
import { memoize } from '../../memo'
import { LIMITS } from '../../project/limits'
import { wholeAt, within, type Draft, type Sourced } from '../origin'
import { DAMAGE, EFFECT, OCCASION, SCOPE, TRAIT } from './codes'
import type { Context } from './context'
import { ATTACK_SKILL, KNOCKOUT, PARAMS, type Entry, type Usable } from './database'
import { reachesTheFallen } from './effects'
import { mayEquip, namedBy, natureOf, type Gear } from './loadout'
import { buffId, debuffId, itemId, skillId, stacksOf, stateId } from './names'
import { itemRow } from './skills'
import { worthOf } from './worth'

type Skill = Entry<'Skills'>

interface Known {
  readonly skill: Skill
  readonly level?: Sourced<number>
  /** The condition for having it, where gear grants it. */
  readonly granted?: string
}

const STAGES = ['raise', 'heal', 'cure', 'prepare', 'strike', 'spare'] as const

interface Tactic {
  readonly stage: (typeof STAGES)[number]
  readonly when?: string
  readonly only?: string
}

interface Planned extends Tactic, Pick<Known, 'level'> {
  readonly id: string
  readonly usable: Usable
}

const isAid = (stage: Tactic['stage']): boolean => STAGES.indexOf(stage) <= STAGES.indexOf('cure')

/** A skill that costs something must beat Attack by this much. */
const MARGIN = 1.1
const MOST_FOES = 4
const MOST_CURES = 8
const MOST_ITEMS = 24
const LONG_FIGHT = 'turn == 1 and foe.health > 3 * self.maxHealth'
/** Kept among the moves, so that the search for the best play can try it. */
const SPARE: Tactic = { stage: 'spare', when: '0' }

export function tacticsOf(context: Context, actor: Entry<'Actors'>, worn: readonly Gear[]): Draft[] {
  const known = knownSkills(context, actor, worn)
  const levelOf = ({ level }: Known): number => Math.max(actor.initialLevel, level?.value ?? 1)
  const topLevel = Math.max(...known.map(levelOf))
  const attack = context.database.Skills.get(ATTACK_SKILL)!
  const worth = (skill: Skill, level: number): number =>
    skill.damage.type === DAMAGE.none ? 0 : worthOf(context, actor, worn, skill, level)
  const planned = known.map((entry) => {
    const { skill } = entry
    const edge = worth(skill, levelOf(entry)) / Math.max(1, worth(attack, levelOf(entry)))
    const reach = skill.scope === SCOPE.enemies || skill.scope === SCOPE.allies ? 2 : 1
    return { ...entry, ...tacticOf(context, skill, edge), rank: worth(skill, topLevel) * reach }
  })
  const skills = planned
    .sort((a, b) => b.rank - a.rank)
    .map(({ skill, granted, when, ...rest }) => ({
      ...rest,
      id: skillId(skill.id),
      usable: skill,
      when: [granted, when].filter(Boolean).join(' and '),
    }))
  const moves: Planned[] = [...skills, ...memoize(itemTactics, context, () => itemTacticsOf(context))]
  return moves
    .sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage))
    .slice(0, LIMITS.movesOfFighter - 1)
    .map(({ id, usable, level, stage, when, only }) => ({
      skill: id,
      level,
      when: stage === 'spare' ? 0 : when || undefined,
      only,
      between: (isAid(stage) && usable.occasion !== OCCASION.battle) || undefined,
    }))
}

/** The same for every actor. */
const itemTactics = new WeakMap<Context, Planned[]>()

/**
 * Each waits until the party has some. An item that adds a state, or does more than is modelled, is left to the
 * designer: merely having a tactic for it would mark battles as approximate.
 */
function itemTacticsOf(context: Context): Planned[] {
  return [...context.database.Items.values()]
    .flatMap((item): Planned | [] => {
      if (item.scope < SCOPE.ally || item.scope === SCOPE.everyone) return []
      const { stage, when, only } = supportOf(context, item)
      const isPlain =
        statusesOf(context, item, EFFECT.addState).length === 0 && !itemRow(context, item).unmodelled
      if (!isAid(stage) || !isPlain) return []
      const inStock = `${context.names.stockOf(item.id)} >= 1`
      return {
        id: itemId(item.id),
        usable: item,
        stage,
        only,
        when: [when, inStock].filter(Boolean).join(' and '),
      }
    })
    .slice(0, MOST_ITEMS)
}

/** The skills of its class, its own traits and the gear that it may wear, where it has their command in battle. */
function knownSkills(
  { database, names, grantingGear }: Context,
  actor: Entry<'Actors'>,
  worn: readonly Gear[],
): Known[] {
  const nature = natureOf(database, actor)
  const { learnings, spot } = database.Classes.get(actor.classId)!
  const known = new Map<number, Known>()
  const learn = (id: number, how: Omit<Known, 'skill'>): void => {
    if (!known.has(id) && id !== ATTACK_SKILL) known.set(id, { skill: database.Skills.get(id)!, ...how })
  }
  for (const id of namedBy(nature, TRAIT.addSkill)) learn(id, {})
  learnings
    .map(({ skillId: id, level }, index) => ({
      id,
      level: wholeAt(within(spot, 'learnings', index, 'level'), level),
    }))
    .sort((a, b) => a.level.value - b.level.value)
    .forEach(({ id, level }) => learn(id, { level }))
  const wearable = grantingGear.filter(mayEquip([...nature, ...worn]))
  for (const id of namedBy(wearable, TRAIT.addSkill)) learn(id, { granted: `self.tags.${names.grants(id)}` })
  const commands = namedBy([...nature, ...worn, ...wearable], TRAIT.addSkillType)
  return [...known.values()].filter(
    ({ skill }) => commands.includes(skill.stypeId) && skill.occasion !== OCCASION.never,
  )
}

/** `edge` is its damage as a multiple of Attack's. */
function tacticOf(context: Context, skill: Skill, edge: number): Tactic {
  const { scope, damage, effects } = skill
  if (scope === SCOPE.none || scope === SCOPE.everyone || effects.some(({ code }) => code === EFFECT.escape))
    return SPARE
  if (scope >= SCOPE.ally) return supportOf(context, skill)
  const isForAll = scope === SCOPE.enemies
  const element =
    damage.elementId > 0 && scope === SCOPE.enemy
      ? `target.resist.${context.names.element(damage.elementId)}`
      : null
  if (damage.type === DAMAGE.hp || damage.type === DAMAGE.drainHp) {
    if (edge >= MARGIN || (edge >= 1 && skill.mpCost + skill.tpCost === 0))
      return { stage: 'strike', only: element ? `${element} <= 0` : undefined }
    const foes = Math.max(2, Math.ceil(MARGIN / edge))
    if (isForAll && foes <= MOST_FOES) return { stage: 'strike', when: `foes.standing >= ${foes}` }
    if (element && edge > 0.5) return { stage: 'strike', only: `${element} < 0` }
  }
  const [ailment] = statusesOf(context, skill, EFFECT.addState, EFFECT.addDebuff)
  return ailment ? { stage: 'prepare', when: LONG_FIGHT } : SPARE
}

function supportOf(context: Context, skill: Usable): Tactic {
  const { scope, damage, effects } = skill
  const isForAll = scope === SCOPE.allies || scope === SCOPE.allAllies
  const heals =
    damage.type === DAMAGE.recoverHp ||
    effects.some(({ code, value1, value2 }) => code === EFFECT.recoverHp && value1 + value2 > 0)
  const revives = effects.some(({ code, dataId }) => code === EFFECT.removeState && dataId === KNOCKOUT)
  if (reachesTheFallen(skill) && (revives || (heals && scope <= SCOPE.deadAllies)) && !isForAll)
    return { stage: 'raise', only: 'target.health == 0' }
  if (heals)
    return isForAll
      ? { stage: 'heal', when: 'allies.health < 50%' }
      : { stage: 'heal', only: 'target.health < 40% * target.maxHealth' }
  const cures = statusesOf(context, skill, EFFECT.removeState).slice(0, MOST_CURES)
  if (cures.length > 0 && !isForAll)
    return { stage: 'cure', only: cures.map((id) => stacksOf('target', id)).join(' or ') }
  return statusesOf(context, skill, EFFECT.addBuff, EFFECT.addState).length > 0
    ? { stage: 'prepare', when: LONG_FIGHT }
    : SPARE
}

/** The statuses that its effects with these codes name. */
function statusesOf({ database }: Context, { effects }: Usable, ...codes: number[]): string[] {
  return effects.flatMap(({ code, dataId }) => {
    if (!codes.includes(code)) return []
    if (code < EFFECT.addBuff)
      return dataId > KNOCKOUT && database.States.has(dataId) ? [stateId(dataId)] : []
    return dataId in PARAMS ? [(code === EFFECT.addBuff ? buffId : debuffId)(dataId)] : []
  })
}
