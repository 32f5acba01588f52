import { readRoll, type Roll } from '../../formula/roll'
import { FormulaError } from '../../formula/tokens'
import { unlessThrown } from '../../problem'
import type { Effect, Modifier, Trigger } from '../resolved'
import { MODIFIER_STATS, type WrittenEffect } from '../schema'
import { BUILT_IN_STATUSES, TRIGGER_EVENTS } from '../schema/effects'
import { oneOf, quoted } from '../spelling'
import { CellScope } from './cell-scope'
import { onlyWritten, type Reader } from './reader'

type EffectReader = Reader<WrittenEffect>
type Key = keyof WrittenEffect

const KIND_KEYS = ['stat', 'apply', 'remove', 'change', 'copy'] as const
const TRIGGER_KEYS = ['on', 'chance', 'cooldown', 'who', 'roll'] as const

const KEYS_READ: Record<(typeof KIND_KEYS)[number], readonly Key[]> = {
  stat: ['add'],
  apply: [...TRIGGER_KEYS, 'amount', 'turns', 'certain'],
  remove: TRIGGER_KEYS,
  change: [...TRIGGER_KEYS, 'by'],
  copy: [],
}
const OUTSIDE_MOVES: readonly WrittenEffect['on'][] = ['turn', 'ownTurn', 'turnEnd', 'start', 'fall']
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

/** A trigger's turns where they are a range or dice. Any other text is a formula, and so is "3-1". */
function rolledTurns(effect: EffectReader): Roll | undefined {
  const { turns } = effect.data
  if (typeof turns !== 'string') return undefined
  const roll = unlessThrown(FormulaError, () => readRoll(turns))
  // Faulty dice are read again, so that their fault is logged.
  return roll === undefined && /d/i.test(turns) ? effect.roll('turns') : (roll ?? undefined)
}

function trigger(effect: EffectReader): Trigger {
  const { context, data } = effect
  const { on = 'hit', apply, remove, change = '', who } = data
  effect.require('on', `Say when the trigger fires: ${oneOf(TRIGGER_EVENTS)}.`)
  const scope = on === 'hit' || on === 'hitTaken' ? 'hitEffect' : 'effect'
  const firing = {
    on,
    chance: effect.formula('chance', scope, 1),
    cooldown: effect.formula('cooldown', scope),
    ...onlyWritten({ roll: effect.withCells(new CellScope(context, 'fixed')).roll('roll') }),
  }
  if (remove !== undefined) return { kind: 'remove', ...firing, remove, ...onlyWritten({ who }) }
  if (apply !== undefined) {
    const rolled = rolledTurns(effect)
    const details = {
      amount: effect.optionalFormula('amount', scope),
      turns: rolled ? null : effect.optionalFormula('turns', scope),
      ...onlyWritten({ who, rolledTurns: rolled }),
    }
    const builtIn = BUILT_IN_STATUSES.find((status) => status === apply)
    if (!builtIn || context.ids.positionOf('statuses', apply) !== undefined) {
      if (effect.path[0] !== 'statuses') context.ids.dependOn('statuses', apply, effect.pathTo('apply'))
      return { kind: 'apply', ...firing, apply, ...details, ...onlyWritten({ certain: data.certain }) }
    }
    if (apply === 'stun' && data.amount !== undefined)
      effect.warn('amount', 'A stun has no amount. Set "turns" to make it longer.')
    return { kind: 'status', ...firing, apply: builtIn, ...details }
  }
  effect.checkCounter('change', ['health', 'distance'])
  effect.require('by', 'Say how much it changes, such as -3 or "$1".')
  return { kind: 'change', ...firing, change, by: effect.formula('by', scope), who: who ?? 'self' }
}

function resolveEffect(effect: EffectReader): Effect[] {
  const { data } = effect
  const [kind, second] = KIND_KEYS.filter((key) => data[key] !== undefined)
  if (!kind) {
    const likeliest = data.add !== undefined ? 'stat' : data.by !== undefined ? 'change' : 'apply'
    effect.error(
      likeliest,
      'This effect does nothing yet. Give it a "stat" to add to, a status to "apply" or "remove", something to "change", or a "copy".',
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
  home: 'perk' | 'move' | 'status' | 'rules',
): Effect[] {
  return owner.each('effects').flatMap((effect) => {
    if (effect.data.copy && home !== 'perk')
      effect.error('copy', "Only an enemy's perk can copy. Move this effect into one.")
    if (home === 'move' && OUTSIDE_MOVES.includes(effect.data.on)) {
      effect.warn(
        'on',
        'This never fires, as a move\'s effects count only during the move. Did you mean "use"?',
      )
    }
    return resolveEffect(effect)
  })
}
