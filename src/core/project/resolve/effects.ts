import type { ChangeTrigger, Effect, Modifier, StatusTrigger } from '../resolved'
import { MODIFIER_STATS, type WrittenEffect } from '../schema'
import { oneOf, quoted } from '../spelling'
import type { Reader } from './reader'

type EffectReader = Reader<WrittenEffect>
type Key = keyof WrittenEffect

const KIND_KEYS = ['stat', 'apply', 'change', 'copy'] as const
const TRIGGER_KEYS = ['on', 'chance', 'cooldown'] as const

const KEYS_READ: Record<(typeof KIND_KEYS)[number], readonly Key[]> = {
  stat: ['add'],
  apply: [...TRIGGER_KEYS, 'amount', 'turns'],
  change: [...TRIGGER_KEYS, 'by', 'who'],
  copy: [],
}
const DETAIL_KEYS = [...new Set(Object.values(KEYS_READ).flat())]

function modifier(effect: EffectReader, stat: string): Modifier {
  const { log, names, vocabulary } = effect.context
  if (!MODIFIER_STATS.includes(stat) && !names.isCustomStat(stat)) {
    const advice = log.speller.advise(
      stat,
      [...MODIFIER_STATS, ...vocabulary.stats],
      `Use a custom stat, ${oneOf(MODIFIER_STATS)}.`,
    )
    effect.error('stat', `A modifier cannot add to ${quoted(stat)}. ${advice}`)
  }
  effect.require('add', 'Say what the modifier adds, such as 2 or "$1".')
  return { kind: 'modifier', stat, add: effect.formula('add', 'effect') }
}

function trigger(effect: EffectReader): StatusTrigger | ChangeTrigger {
  const { on = 'hit', apply, change = '', who = 'self' } = effect.data
  effect.require('on', 'Say when the trigger fires: attack, hit, hitTaken, turn or use.')
  const scope = on === 'hit' || on === 'hitTaken' ? 'hitEffect' : 'effect'
  const firing = {
    on,
    chance: effect.formula('chance', scope, 1),
    cooldown: effect.formula('cooldown', scope),
  }
  if (apply) {
    if (apply === 'stun' && effect.data.amount !== undefined)
      effect.warn('amount', 'A stun has no amount. Set "turns" to make it longer.')
    const [amount, turns] = [effect.optionalFormula('amount', scope), effect.optionalFormula('turns', scope)]
    return { kind: 'status', ...firing, apply, amount, turns }
  }
  const changeable = ['health', 'distance', ...effect.context.vocabulary.counters]
  if (!changeable.includes(change)) {
    const advice = effect.context.log.speller.advise(
      change,
      changeable,
      `Use ${oneOf(changeable)}, or add a counter to the rules.`,
    )
    effect.error('change', `There is no counter ${quoted(change)}. ${advice}`)
  }
  effect.require('by', 'Say how much it changes, such as -3 or "$1".')
  return { kind: 'change', ...firing, change, by: effect.formula('by', scope), who }
}

function resolveEffect(effect: EffectReader): Effect[] {
  const { data } = effect
  const [kind, second] = KIND_KEYS.filter((key) => data[key] !== undefined)
  if (!kind) {
    const likeliest = data.add !== undefined ? 'stat' : data.by !== undefined ? 'change' : 'apply'
    effect.error(
      likeliest,
      'This effect does nothing yet. Give it a "stat" to add to, a status to "apply", something to "change", or a "copy".',
    )
    return []
  }
  if (second)
    effect.error(second, `One effect cannot have both "${kind}" and "${second}". Make it two effects.`)
  for (const key of second ? [] : DETAIL_KEYS) {
    if (data[key] !== undefined && !KEYS_READ[kind].includes(key)) {
      effect.warn(key, `An effect with "${kind}" does not read "${key}". Remove it.`)
    }
  }
  if (data.copy) return [{ kind: 'copy', copy: data.copy }]
  return [data.stat === undefined ? trigger(effect) : modifier(effect, data.stat)]
}

/** A copy happens before the duel and only on an enemy, so a perk is the one place for it. */
export function resolveEffects(
  owner: Reader<{ effects?: WrittenEffect[] }>,
  home: 'perk' | 'move' | 'rules',
): Effect[] {
  return owner.each('effects').flatMap((effect) => {
    if (effect.data.copy && home !== 'perk')
      effect.error('copy', "Only an enemy's perk can copy. Move this effect into one.")
    if (effect.data.on === 'turn' && home === 'move') {
      effect.warn(
        'on',
        'This never fires, as a move\'s effects count only during the move. Did you mean "use"?',
      )
    }
    return resolveEffect(effect)
  })
}
