/** The edits that turn knobs to given values. */
import type { Path } from '../../problem'
import type { Change, ProjectDocument } from '../../project/document'
import { applyChanges, valueAt } from '../../project/edits'
import { childOf } from '../../project/json'
import { effectiveRules } from '../../project/presets'
import { requireKnob } from './knob'

export interface Setting {
  readonly path: Path
  readonly value: number
}

/** A key of the rules replaces the preset's whole, so a change within it starts from a copy. */
function presetCopy(doc: ProjectDocument, [section, key, inner]: Path): Change[] {
  if (section !== 'rules' || key === 'constants' || inner === undefined) return []
  if (valueAt(doc, [section, key]) !== undefined) return []
  return [{ op: 'set', path: [section, key], value: childOf(effectiveRules(doc), key) ?? {} }]
}

/** One after another, since two numbers may share a text. */
export function settingChanges(doc: ProjectDocument, settings: readonly Setting[]): Change[] {
  const changes: Change[] = []
  let current = doc
  for (const { path, value } of settings) {
    const knob = requireKnob(current, path)
    if (value === knob.value) continue
    const step: Change[] = [
      ...presetCopy(current, path),
      { op: 'set', path: knob.cell, value: knob.write(value) },
    ]
    current = applyChanges(current, step)
    changes.push(...step)
  }
  return changes
}
