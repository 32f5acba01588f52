/** What must change with an entry of the rules when it is renamed: formulas, effects, goals and armor pieces. */
import { SPREAD_NAMES } from '../combat/shots/spread'
import { FIGHTER_STATE, namesInScope } from '../formula/scope'
import { isFormulaName } from '../formula/tokens'
import type { Path } from '../problem'
import type { Change, ProjectDocument } from '../project/document'
import { applyChanges, valueAt } from '../project/edits'
import { COUNTER_FIELDS, fieldAt, scopeAt } from '../project/fields'
import { childOf, itemsOf, visitLeaves, withKeyRenamed } from '../project/json'
import { mentionsOf, visitFields } from '../project/mentions'
import { vocabularyOf } from '../project/vocabulary'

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
  const [alone, others] = [[name], []].map((names) => ({ ...vocabulary, [key]: names }))
  return ({ path }) => {
    const scope = scopeAt(doc, path)
    const isChoice = fieldAt(path)?.options?.includes(String(valueAt(doc, path)).trim())
    if (!scope || isChoice || namesInScope(scope, others).has(name)) return false
    return key === 'constants' || (namesInScope(scope, alone).has(name) && !others.constants.includes(name))
  }
}

/** Whether this is a place with a meaning of its own for the name, such as a status for `stacks`. */
function hasLocalMeaning(name: string, path: Path): boolean {
  const [section, key] = path
  if (section === 'rules' && key === 'spread') return SPREAD_NAMES.includes(name)
  if (name === 'roll') return key === 'initiative' || path.at(-3) === 'effects'
  return section === 'statuses' && (name === 'stacks' || name === 'amount')
}

/** Whether a new entry of this name would come before what some formula now means by it. */
export function wouldShadow(doc: ProjectDocument, key: string, name: string): boolean {
  const reads = rewrittenReads(doc, name, name).filter(({ path }) => hasLocalMeaning(name, path))
  return reads.some(meansEntry(doc, key, name))
}

export function followers(doc: ProjectDocument, key: string, old: string, name: string): Change[] {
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
