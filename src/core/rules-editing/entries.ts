/** Adding, moving, renaming and removing the named entries of the rules, such as rolls, outcomes and counters. */
import { BUILT_IN_NAMES } from '../formula/scope'
import { isFormulaName } from '../formula/tokens'
import { InputError } from '../problem'
import type { Change, Json, JsonObject, ProjectDocument } from '../project/document'
import { applyChanges, valueAt } from '../project/edits'
import { childOf, entriesOf, isJsonObject, itemsOf } from '../project/json'
import { effectiveRules } from '../project/presets'
import { quoted } from '../project/spelling'
import { knownNames, RESERVED_STATS } from '../project/vocabulary'
import { followers, wouldShadow } from './followers'
import { ruleChanges, spelledOut } from './rule-edits'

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

/** The names that are written in the same places as those under `key`. A cost names a counter or a supply. */
function rivalNames(doc: ProjectDocument, key: string): string[] {
  const rules = effectiveRules(doc)
  if (BARE_NAMES.some((bare) => bare === key)) return BARE_NAMES.flatMap((list) => entryNames(rules, list))
  const own = entryNames(rules, key)
  if (key === 'counters') return [...own, ...knownNames(doc, 'stats'), ...knownNames(doc, 'supplies')]
  return key === 'stats' ? [...own, ...entryNames(rules, 'counters')] : own
}

function checkName(doc: ProjectDocument, key: string, name: string): void {
  if (key === 'slots' ? name === '' : !isFormulaName(name))
    throw new InputError(
      key === 'slots'
        ? 'A slot needs a name.'
        : `No formula could read ${quoted(name)}. Use only letters, digits and _, starting with a letter.`,
    )
  if (rivalNames(doc, key).includes(name))
    throw new InputError(`There is already something called ${quoted(name)}. Choose another name.`)
  if (isBuiltIn(key, name) || wouldShadow(spelledOut(doc), key, name))
    throw new InputError(`${quoted(name)} is a built-in name. Choose another.`)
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
