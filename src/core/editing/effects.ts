import type { Json, JsonObject } from '../project/document'
import { childOf } from '../project/json'

export type EffectKind = 'modifier' | 'status' | 'change' | 'copy'

interface EffectForm {
  readonly title: string
  /** As the menu offers it. */
  readonly offer: string
  readonly fields: readonly string[]
  /** `number` is what its main number starts as, where the text has one to spare. */
  starter(number?: string): JsonObject
}

export const EFFECT_FORMS: Readonly<Record<EffectKind, EffectForm>> = {
  modifier: {
    title: 'Modifier',
    offer: 'Add to a stat',
    fields: ['stat', 'add'],
    starter: (number) => ({ stat: 'accuracy', add: number ?? 1 }),
  },
  status: {
    title: 'Status',
    offer: 'Cause bleed, stun or fear',
    fields: ['on', 'apply', 'chance', 'amount', 'turns', 'cooldown'],
    starter: (number) => ({ on: 'hit', ...(number && { chance: number }), apply: 'bleed' }),
  },
  change: {
    title: 'Change',
    offer: 'Change health, distance or a counter',
    fields: ['on', 'change', 'who', 'by', 'chance', 'cooldown'],
    starter: (number) => ({ on: 'hit', change: 'health', by: number ?? 1 }),
  },
  copy: {
    title: 'Copy',
    offer: 'Copy from the player (enemies only)',
    fields: ['copy'],
    starter: () => ({ copy: ['damageType'] }),
  },
}

/** Its best guess for an effect that is incomplete. */
export function effectKind(effect: Json | undefined): EffectKind {
  const has = (...keys: string[]): boolean => keys.some((key) => childOf(effect, key) !== undefined)
  if (has('copy')) return 'copy'
  if (has('change', 'by')) return 'change'
  return has('on', 'apply') ? 'status' : 'modifier'
}

/** Leaves out what the effect's other choices make meaningless, unless it is written. */
export function effectFields(effect: Json | undefined): string[] {
  const idle =
    childOf(effect, 'apply') === 'stun' ? 'amount' : childOf(effect, 'change') === 'distance' ? 'who' : null
  return EFFECT_FORMS[effectKind(effect)].fields.filter(
    (key) => key !== idle || childOf(effect, key) !== undefined,
  )
}
