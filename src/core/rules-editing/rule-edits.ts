/** Edits of the rules in force. The document only ever holds what differs from its preset. */
import { fieldChanges } from '../editing/cell-edits'
import { BUILT_IN_NAMES, FIGHTER_STATE, namesInScope } from '../formula/scope'
import { isFormulaName } from '../formula/tokens'
import { InputError, type Path } from '../problem'
import type { Change, Json, JsonObject, ProjectDocument } from '../project/document'
import { applyChanges, setOrRemove, valueAt } from '../project/edits'
import { COUNTER_FIELDS, fieldAt, scopeAt } from '../project/fields'
import {
  sameValue,
  childOf,
  entriesOf,
  holdsNothing,
  isJsonObject,
  itemsOf,
  visitLeaves,
  withKeyRenamed,
} from '../project/json'
import { mentionsOf, visitFields } from '../project/mentions'
import { effectiveRules, presetOf } from '../project/presets'
import { quoted } from '../project/spelling'
import { RESERVED_STATS, vocabularyOf } from '../project/vocabulary'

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

/** The names of a list or map of the rules in force, in order. */
export function entryNames(rules: JsonObject, key: string): string[] {
  const value = childOf(rules, key)
  if (isJsonObject(value)) return entriesOf(value).map(([name]) => name)
  return itemsOf(value).map((item) => String((isJsonObject(item) ? item.name : item) ?? ''))
}

/** Where the entry of this name is now. `seenAt` tells two of one name apart. */
export function entryIndex(doc: ProjectDocument, key: string, name: string, seenAt: number): number {
  const names = entryNames(effectiveRules(doc), key)
  const index = names[seenAt] === name ? seenAt : names.indexOf(name)
  if (index < 0) throw new InputError(`${quoted(name)} is no longer in the rules, so nothing was changed.`)
  return index
}

const BARE_NAMES = ['rolls', 'values', 'constants', 'outcomes'] as const

function isBuiltIn(key: string, name: string): boolean {
  if (key === 'counters' || key === 'stats')
    return RESERVED_STATS.has(name) || (key === 'counters' && name === 'distance')
  if (key === 'outcomes' && name === 'miss') return true
  return (
    BARE_NAMES.some((bare) => bare === key) &&
    Object.values(BUILT_IN_NAMES).some((names) => Object.hasOwn(names, name))
  )
}

function rearranged(doc: ProjectDocument, key: string, change: (entries: [string, Json][]) => void): Change {
  const value = childOf(effectiveRules(doc), key)
  const isList = Array.isArray(value) || key === 'slots' || key === 'stats' || key === 'outcomes'
  const entries = isList ? itemsOf(value).map((item): [string, Json] => ['', item]) : entriesOf(value)
  change(entries)
  const next = isList ? entries.map(([, item]) => item) : Object.fromEntries(entries)
  return { op: 'set', path: ['rules', key], value: next }
}

function checkName(doc: ProjectDocument, key: string, name: string): void {
  if (key === 'slots' ? name === '' : !isFormulaName(name))
    throw new InputError(
      key === 'slots'
        ? 'A slot needs a name.'
        : `No formula could read ${quoted(name)}. Use only letters, digits and _, starting with a letter.`,
    )
  if (isBuiltIn(key, name)) throw new InputError(`${quoted(name)} is a built-in name. Choose another.`)
  const bare: readonly string[] = BARE_NAMES
  const rules = effectiveRules(doc)
  if ((bare.includes(key) ? bare : [key]).some((list) => entryNames(rules, list).includes(name)))
    throw new InputError(`There is already something called ${quoted(name)}. Choose another name.`)
}

const STARTERS: Readonly<Record<string, (name: string) => Json>> = {
  rolls: () => 'd6',
  outcomes: (name) => ({ name, chance: 0, multiplier: 1 }),
  counters: () => ({ max: 5 }),
  statRules: () => ({}),
  slots: (name) => name,
  stats: (name) => name,
}

/** A new outcome goes first: the last one usually takes all that is left. */
export function addEntry(doc: ProjectDocument, key: string, name: string): Change[] {
  checkName(doc, key, name)
  const entry: [string, Json] = [name, STARTERS[key]?.(name) ?? 0]
  const change = rearranged(doc, key, (all) => (key === 'outcomes' ? all.unshift(entry) : all.push(entry)))
  return ruleChanges(doc, [change])
}

export function removeEntry(doc: ProjectDocument, key: string, index: number): Change[] {
  return ruleChanges(doc, [rearranged(doc, key, (entries) => entries.splice(index, 1))])
}

export function moveEntry(doc: ProjectDocument, key: string, index: number, to: number): Change[] {
  return ruleChanges(doc, [rearranged(doc, key, (all) => all.splice(to, 0, ...all.splice(index, 1)))])
}

/** Matches a name where formulas read it: bare, or after a fighter and a dot. */
function readsOf(name: string, isOwned: boolean): RegExp {
  const before = isOwned ? String.raw`(?<=\b(?:self|foe|attacker|target)\.)` : String.raw`(?<![\p{L}\p{N}_.])`
  return new RegExp(String.raw`${before}${name}(?![\p{L}\p{M}\p{N}_.]|\s*\()`, 'gu')
}

/** Every formula that reads a name, with `replacement` in its place. */
export function rewrittenReads(
  doc: ProjectDocument,
  name: string,
  replacement: string,
  isOwned: boolean = false,
): Change[] {
  if (!isFormulaName(name)) return []
  const reads = readsOf(name, isOwned)
  const changes: Change[] = []
  const rewrite = (value: string | number, path: Path): void => {
    if (typeof value === 'string' && value.search(reads) >= 0)
      changes.push({ op: 'set', path, value: value.replace(reads, replacement) })
  }
  visitFields(
    doc,
    ({ scope, kind }) => scope !== undefined && kind !== 'damageMap',
    (_, value, path) => visitLeaves(value, path, rewrite),
  )
  return changes
}

/** Tells whether a formula that reads `name` means this entry, and not a built-in or another entry of that name. */
function meansEntry(doc: ProjectDocument, key: string, name: string): (read: Change) => boolean {
  const vocabulary = vocabularyOf(doc)
  const others = { ...vocabulary, [key]: [] }
  return ({ path }) => {
    const scope = scopeAt(doc, path)
    const isChoice = fieldAt(path)?.options?.includes(String(valueAt(doc, path)).trim())
    if (!scope || isChoice || namesInScope(scope, others).has(name)) return false
    return key === 'constants' || !others.constants.includes(name)
  }
}

function followers(doc: ProjectDocument, key: string, old: string, name: string): Change[] {
  const set = (path: Path): Change => ({ op: 'set', path, value: name })
  if (key === 'extras' || key === 'statRules') return []
  if (key === 'slots')
    return mentionsOf(doc, 'slots').flatMap((use) => (use.name === old ? [set(use.path)] : []))
  if (key !== 'counters') return rewrittenReads(doc, old, name).filter(meansEntry(doc, key, old))
  const changes = Object.hasOwn(FIGHTER_STATE, old) ? [] : rewrittenReads(doc, old, name, true)
  itemsOf(doc.goals).forEach((goal, index) => {
    if (childOf(goal, 'measure') === `counters.${old}`)
      changes.push({ op: 'set', path: ['goals', index, 'measure'], value: `counters.${name}` })
  })
  if (old === 'health' || old === 'distance') return changes
  // Formulas first, as one that is a cost moves with its key.
  visitFields(
    applyChanges(doc, changes),
    (field) => COUNTER_FIELDS.includes(field.key),
    (_, value, path) => {
      if (value === old) changes.push(set(path))
      else if (childOf(value, old) !== undefined)
        changes.push({ op: 'set', path, value: withKeyRenamed(value, old, name) })
    },
  )
  return changes
}

/** Formulas, effects, goals and armor pieces follow the new name. */
export function renameEntry(doc: ProjectDocument, key: string, index: number, name: string): Change[] {
  const full = spelledOut(doc)
  const old = entryNames(effectiveRules(doc), key)[index]
  if (name === old) return []
  checkName(doc, key, name)
  const following = followers(full, key, old, name)
  const renaming = rearranged(applyChanges(full, following), key, (entries) => {
    const [, value] = entries[index]
    const item = isJsonObject(value) ? { ...value, name } : name
    entries[index] = [name, Array.isArray(valueAt(full, ['rules', key])) ? item : value]
  })
  return ruleChanges(doc, [...following, renaming])
}
