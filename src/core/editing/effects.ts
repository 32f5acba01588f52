import type { Path } from '../problem'
import type { Json, JsonObject, ProjectDocument } from '../project/document'
import { valueAt } from '../project/edits'
import { childOf } from '../project/json'
import { isForFoes } from '../project/schema/effects'
import { withSkill } from '../tactics/sentence'

export type EffectKind = 'modifier' | 'status' | 'remove' | 'change' | 'copy'

/** What suits the place that a new effect is added to. */
export interface EffectStart {
  /** What its main number starts as, where the text has one to spare. */
  readonly number?: string
  readonly on: string
  readonly status: string
}

interface EffectForm {
  readonly title: string
  /** As the menu offers it. */
  readonly offer: string
  readonly fields: readonly string[]
  starter(start: EffectStart): JsonObject
}

export const EFFECT_FORMS: Readonly<Record<EffectKind, EffectForm>> = {
  modifier: {
    title: 'Modifier',
    offer: 'Add to a stat',
    fields: ['stat', 'add'],
    starter: ({ number }) => ({ stat: 'accuracy', add: number ?? 1 }),
  },
  status: {
    title: 'Status',
    offer: 'Apply a status',
    fields: ['on', 'apply', 'who', 'chance', 'amount', 'turns', 'roll', 'cooldown', 'certain'],
    starter: ({ number, on, status }) => ({ on, ...(number && { chance: number }), apply: status }),
  },
  remove: {
    title: 'End a status',
    offer: 'End a status',
    fields: ['on', 'remove', 'who', 'chance', 'roll', 'cooldown'],
    starter: ({ on, status }) => ({ on, remove: status, ...(on === 'ownTurn' && { who: 'self' }) }),
  },
  change: {
    title: 'Change',
    offer: 'Change health, distance or a counter',
    fields: ['on', 'change', 'who', 'by', 'roll', 'chance', 'cooldown'],
    starter: ({ number, on }) => ({
      on,
      change: 'health',
      ...(on === 'use' && { who: 'target' }),
      by: number ?? 1,
    }),
  },
  copy: {
    title: 'Copy',
    offer: 'Copy from the player (enemies only)',
    fields: ['copy'],
    starter: () => ({ copy: ['damageType'] }),
  },
}

/** The event that a new trigger of the perk, move, skill or status at `owner` most likely wants. */
export function usualEvent(doc: ProjectDocument, owner: Path): string {
  if (owner[0] === 'statuses') return 'ownTurn'
  return isForFoes(withSkill(valueAt(doc, owner), doc)) ? 'hit' : 'use'
}

/** Its best guess for an effect that is incomplete. */
export function effectKind(effect: Json | undefined): EffectKind {
  const has = (...keys: string[]): boolean => keys.some((key) => childOf(effect, key) !== undefined)
  if (has('copy')) return 'copy'
  if (has('remove')) return 'remove'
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
