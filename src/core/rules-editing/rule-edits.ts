/** Edits of the rules in force. The document only ever holds what differs from its preset. */
import { fieldChanges } from '../editing/cell-edits'
import type { Path } from '../problem'
import type { Change, Json, JsonObject, ProjectDocument } from '../project/document'
import { applyChanges, setOrRemove } from '../project/edits'
import { sameValue, childOf, entriesOf, holdsNothing } from '../project/json'
import { effectiveRules, presetOf } from '../project/presets'

/** The document with its preset written out. */
export function spelledOut(doc: ProjectDocument): ProjectDocument {
  return { ...doc, rules: effectiveRules(doc) }
}

/** What a document must hold under `key` for `value` to be in force. */
export function overrideOf(preset: JsonObject, key: string, value: Json | undefined): Json | undefined {
  const inherited = childOf(preset, key)
  if (key === 'constants') {
    const own = entriesOf(value).filter(([name, amount]) => !sameValue(amount, childOf(inherited, name)))
    return own.length > 0 ? Object.fromEntries(own) : undefined
  }
  return sameValue(value, inherited) || (inherited === undefined && holdsNothing(value)) ? undefined : value
}

/** Takes changes to the spelled-out document, and gives those that bring the real one to the same rules. */
export function ruleChanges(doc: ProjectDocument, changes: readonly Change[]): Change[] {
  const inRules = changes.filter(({ path }) => path[0] === 'rules')
  const { rules } = applyChanges(spelledOut(doc), inRules)
  const keys = new Set(inRules.map(({ path }) => String(path[1])))
  return [
    ...[...keys].flatMap((key) =>
      fieldChanges(doc, ['rules', key], overrideOf(presetOf(doc).rules, key, childOf(rules, key))),
    ),
    ...changes.filter(({ path }) => path[0] !== 'rules'),
  ]
}

/** The document that forms read and edit at `path`: in the rules, that is the one with its preset written out. */
export function inForceAt(doc: ProjectDocument, path: Path): ProjectDocument {
  return path[0] === 'rules' ? spelledOut(doc) : doc
}

export function setRule(doc: ProjectDocument, path: Path, value: Json | undefined): Change[] {
  return ruleChanges(doc, [setOrRemove(path, value)])
}
