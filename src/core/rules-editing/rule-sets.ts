import type { Json, JsonObject, ProjectDocument } from '../project/document'
import { childOf, entriesOf, itemsOf } from '../project/json'
import { hasRole, LIST_NAMES } from '../project/lists'
import { effectiveRules, presetOf, PRESETS, type PresetName } from '../project/presets'
import { rewrittenReads } from './followers'
import { overrideOf } from './rule-edits'

/** The keys that say how one shot works. The others describe the game round it. */
const SHOT_KEYS = [
  'rolls',
  'values',
  'outcomes',
  'damage',
  'ammoScore',
  'extras',
  'tooFarPenalty',
  'tooClosePenalty',
  'spread',
]

/**
 * The `rules` of this game with another preset's shot. Health, slots, timing, counters and effects stay,
 * so that the rows still fit; a game with no rows yet keeps only what its designer wrote.
 */
export function rulesWithPreset(doc: ProjectDocument, name: PresetName): JsonObject {
  const { rules: preset } = PRESETS[name]
  const hasRows = LIST_NAMES.some((list) => hasRole(list, 'subject') && itemsOf(doc[list]).length > 0)
  const inForce = effectiveRules(doc)
  const game = Object.fromEntries(
    entriesOf(hasRows ? inForce : doc.rules).filter(([key]) => !SHOT_KEYS.includes(key)),
  )
  const isStillNeeded = ([constant]: [string, Json]): boolean =>
    childOf(presetOf(doc).rules.constants, constant) === undefined ||
    rewrittenReads({ ...doc, rules: game }, constant, constant).length > 0
  const wanted: JsonObject = {
    ...game,
    constants: Object.fromEntries(entriesOf(inForce.constants).filter(isStillNeeded)),
    stats: [...new Set([...itemsOf(preset.stats), ...itemsOf(game.stats)])],
  }
  const overrides = entriesOf(wanted).flatMap(([key, value]) => {
    const override = key === 'preset' ? undefined : overrideOf(preset, key, value)
    return override === undefined ? [] : [[key, override] as const]
  })
  return { preset: name, ...Object.fromEntries(overrides) }
}

/** Whether starting from a preset would throw away something that the designer wrote. */
export function hasOwnShot(doc: ProjectDocument): boolean {
  return SHOT_KEYS.some((key) => childOf(doc.rules, key) !== undefined)
}
