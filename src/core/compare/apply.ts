/** Makes or takes back single changes of a comparison, in any document that has its ids. */
import type { Change, Json, ProjectDocument } from '../project/document'
import { applyChanges, setOrRemove, valueAt } from '../project/edits'
import { isListName } from '../project/fields'
import { childOf, entriesOf, itemsOf } from '../project/json'
import { hasRole } from '../project/lists'
import { effectiveRules, presetOf } from '../project/presets'
import { renameChanges } from '../project/references'
import { keyedRows, textAt } from '../project/rows'
import { isRowStep, pathOf, positionOf, type Address, type RowStep } from './address'
import type { DataChange, Diff } from './diff'
import { canonical } from './differences'

export type Side = 'before' | 'after'

function read(doc: ProjectDocument, address: Address): Json | undefined {
  const path = pathOf(doc, address)
  return path ? valueAt(doc, path) : undefined
}

/** A new row goes behind the nearest row that precedes it in the version it comes from. */
function placeRow(doc: ProjectDocument, address: Address, step: RowStep, source: ProjectDocument): Change[] {
  const path = pathOf(doc, address.slice(0, -1))
  if (!path) return []
  const [rows, sourceRows] = [valueAt(doc, path), itemsOf(read(source, address.slice(0, -1)))]
  const [at, sourceAt] = [positionOf(rows, step), positionOf([...sourceRows], step)]
  if (sourceAt < 0) {
    if (at < 0) return []
    return [{ op: 'remove', path: itemsOf(rows).length === 1 && path.length > 1 ? path : [...path, at] }]
  }
  if (at >= 0) return [{ op: 'set', path: [...path, at], value: sourceRows[sourceAt] }]
  const present = keyedRows(rows, step.idKey)
  const ahead = sourceRows.slice(0, sourceAt).map((row) => textAt(row, step.idKey))
  const id = ahead.findLast((one) => one !== null && present.has(one))
  const position = id ? positionOf(rows, { ...step, id }) + 1 : 0
  return [{ op: 'insert', path: [...path, position], value: sourceRows[sourceAt] }]
}

function reorder(doc: ProjectDocument, address: Address, order: Json): Change[] {
  const path = pathOf(doc, address)
  if (!path) return []
  const rows = itemsOf(valueAt(doc, path))
  const rank = (row: Json): number => itemsOf(order).indexOf(textAt(row, 'id'))
  const sorted = rows.filter((row) => rank(row) >= 0).sort((a, b) => rank(a) - rank(b))
  return [{ op: 'set', path, value: rows.map((row) => (rank(row) < 0 ? row : sorted.shift()!)) }]
}

/** A rule replaces the preset's key whole, so a change to one part of it first takes a copy of the rest. */
function setInRule(doc: ProjectDocument, address: Address, source: ProjectDocument): Change[] {
  const key = address[1] as string
  const inForce = { rules: effectiveRules(doc) }
  const path = pathOf(inForce, address)
  if (!path) return []
  const changed = applyChanges(inForce, [setOrRemove(path, read({ rules: effectiveRules(source) }, address))])
  const rule = childOf(changed.rules, key)
  const isPresets = canonical(rule) === canonical(childOf(presetOf(doc).rules, key) ?? {})
  return [setOrRemove(['rules', key], isPresets ? undefined : rule)]
}

function setField(doc: ProjectDocument, address: Address, source: ProjectDocument): Change[] {
  const path = pathOf(doc, address)
  if (!path) return []
  const [value, parent] = [read(source, address), path.slice(0, -1)]
  const leavesEmptyMap =
    value === undefined &&
    read(source, address.slice(0, -1)) === undefined &&
    entriesOf(valueAt(doc, parent)).every(([key]) => key === path.at(-1))
  return [setOrRemove(leavesEmptyMap ? parent : path, value)]
}

/** One version may write out a rule that the other has from its preset. Such rules move when the preset does. */
function restatedRules(diff: Diff, side: Side): Change[] {
  const keysAt = (path: string[]): string[] => [
    ...new Set([diff.before, diff.after].flatMap((doc) => entriesOf(valueAt(doc, path)).map(([key]) => key))),
  ]
  const paths = [
    ...keysAt(['rules']).flatMap((key) => (key === 'constants' ? [] : [['rules', key]])),
    ...keysAt(['rules', 'constants']).map((name) => ['rules', 'constants', name]),
  ]
  return paths
    .filter((path) => canonical(valueAt(diff.before, path)) !== canonical(valueAt(diff.after, path)))
    .filter((path) => !diff.changes.some(({ address }) => path.every((step, at) => step === address[at])))
    .map((path) => setOrRemove(path, valueAt(diff[side], path)))
}

function editsFor(doc: ProjectDocument, change: DataChange, diff: Diff, side: Side): Change[] {
  const { address, kind, list } = change
  const last = address.at(-1)
  if (kind === 'renamed') {
    const index = pathOf(doc, address)?.[1]
    const back = side === 'before' && isListName(list) && typeof index === 'number'
    return back ? renameChanges(doc, list, index, change.beforeText) : []
  }
  if (kind === 'reordered') return reorder(doc, address, change[side])
  if (isRowStep(last)) return placeRow(doc, address, last, diff[side])
  if (list === 'rules' && last === 'preset' && address.length === 2)
    return [...setField(doc, address, diff[side]), ...restatedRules(diff, side)]
  const isPartOfRule = list === 'rules' && address.length > 2 && address[1] !== 'constants'
  return (isPartOfRule ? setInRule : setField)(doc, address, diff[side])
}

/** `doc` with these changes as one side of the comparison has them, and the edits that make it so. */
export function moveTo(
  doc: ProjectDocument,
  diff: Diff,
  side: Side,
  changes: readonly DataChange[],
): { document: ProjectDocument; edits: Change[] } {
  let document = doc
  const edits: Change[] = []
  // The other changes find their rows by the later ids.
  const renamesLast = changes.toSorted((a, b) => Number(a.kind === 'renamed') - Number(b.kind === 'renamed'))
  for (const change of renamesLast) {
    const steps = editsFor(document, change, diff, side)
    document = applyChanges(document, steps)
    edits.push(...steps)
  }
  return { document, edits }
}

/** True for the coming or going of something that does nothing until another row or a formula names it. */
export function isDefinition({ list, kind, field, address, before, after }: DataChange): boolean {
  if (list === 'rules') return address[1] === 'constants' && (before === null || after === null)
  return field === null && kind !== 'reordered' && hasRole(list, 'definition')
}

/** `doc` with the perks, curves, terrains and constants of both versions, so that either's rows can stand in it. */
export function withAllDefinitions(doc: ProjectDocument, diff: Diff, side: Side): ReturnType<typeof moveTo> {
  const missing = diff.changes.filter((change) => isDefinition(change) && change[side] === null)
  return moveTo(doc, diff, side === 'before' ? 'after' : 'before', missing)
}

/** The edits that make the later version as it would be without these changes. */
export function editsWithout(diff: Diff, changes: readonly DataChange[]): Change[] {
  const { document, edits } = withAllDefinitions(diff.after, diff, 'after')
  const felt = changes.filter((change) => change.kind !== 'renamed' && !isDefinition(change))
  return [...edits, ...moveTo(document, diff, 'before', felt).edits]
}
