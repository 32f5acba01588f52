/** The effects of a skill or an item, as triggers on its hits. */
import { decimalAt, formula, wholeAt, within, type Draft, type Sourced } from '../origin'
import { DAMAGE, EFFECT, HIT_TYPE, SCOPE } from './codes'
import type { Context } from './context'
import { KNOCKOUT, PARAMS, type Usable } from './database'
import { buffId, debuffId, stateId } from './names'
import { FELLS, knockout } from './traits'

export interface Effects {
  readonly triggers: Draft[]
  /** What it multiplies the chances of its user's attack states by. */
  attackStates?: Sourced<number>
  readonly unmodelled: string[]
}

const LEFT_OUT: Readonly<Record<number, string>> = {
  [EFFECT.grow]: 'Its lasting growth of a parameter is left out.',
  [EFFECT.learnSkill]: 'The skill that it teaches is left out.',
}

export function reachesTheFallen({ scope }: Usable): boolean {
  return scope >= SCOPE.deadAlly && scope !== SCOPE.user && scope !== SCOPE.everyone
}

export function effectsOf(context: Context, usable: Usable): Effects {
  const effects: Effects = { triggers: [], unmodelled: [] }
  usable.effects.forEach(({ code, dataId }, index) => {
    const trigger = triggerOf(context, usable, index, effects)
    if (trigger) effects.triggers.push({ on: 'hit', ...trigger })
    else if (code === EFFECT.commonEvent) effects.unmodelled.push(`Common event ${dataId} is not run.`)
    else if (trigger === undefined)
      effects.unmodelled.push(
        LEFT_OUT[code] ?? `Effect ${code} is not one of RPG Maker's own, and is left out.`,
      )
  })
  return effects
}

/** Null for an effect that needs no trigger, and undefined for one that cannot be stated. */
function triggerOf(
  { database }: Context,
  usable: Usable,
  index: number,
  effects: Effects,
): Draft | null | undefined {
  const { code, dataId, value1, value2 } = usable.effects[index]
  const spot = within(usable.spot, 'effects', index)
  const share = decimalAt(within(spot, 'value1'), value1)
  const whole = wholeAt(within(spot, 'value1'), value1)
  const isCertain = usable.hitType === HIT_TYPE.certain
  const recover = (change: string, most: string): Draft => {
    const flat = wholeAt(within(spot, 'value2'), value2)
    const by = formula`floor((${share} * target.${most} + ${flat}) * target.rec${'consumable' in usable ? ' * self.pha' : ''})`
    return { change, who: 'target', by }
  }
  if (code >= EFFECT.addBuff && code <= EFFECT.removeDebuff && !(dataId in PARAMS)) return null

  switch (code) {
    case EFFECT.recoverHp:
      return recover('health', 'maxHealth')
    case EFFECT.recoverMp:
      return recover('mp', 'mmp')
    case EFFECT.gainTp:
      return { change: 'tp', who: 'target', by: whole }
    case EFFECT.addState:
      if (dataId === KNOCKOUT) return { ...FELLS, chance: formula`${share}${knockout('', !isCertain)}` }
      if (dataId > 0) return { apply: stateId(dataId), chance: share, certain: isCertain || undefined }
      effects.attackStates = share
      return null
    case EFFECT.removeState:
      if (dataId !== KNOCKOUT)
        return database.States.has(dataId) ? { remove: stateId(dataId), chance: share } : null
      // A target that its healing has raised already gains no more.
      if (!reachesTheFallen(usable) || healsBefore(usable, index)) return null
      return { change: 'health', who: 'target', by: 'target.health == 0', chance: share }
    case EFFECT.addBuff:
      return { apply: buffId(dataId), turns: whole, certain: true }
    case EFFECT.addDebuff:
      return { apply: debuffId(dataId), turns: whole }
    case EFFECT.removeBuff:
      return { remove: buffId(dataId) }
    case EFFECT.removeDebuff:
      return { remove: debuffId(dataId) }
    case EFFECT.escape:
      // One who has fled is out of the battle, as if it had fallen.
      return FELLS
  }
  return undefined
}

function healsBefore({ damage, effects }: Usable, index: number): boolean {
  return (
    damage.type === DAMAGE.recoverHp || effects.slice(0, index).some(({ code }) => code === EFFECT.recoverHp)
  )
}
