import { fieldChanges } from '../../../../core/editing/cell-edits'
import { readBlock } from '../../../../core/editing/clipboard'
import type { Path } from '../../../../core/problem'
import type { Json } from '../../../../core/project/document'
import { valueAt } from '../../../../core/project/edits'
import { fieldAt } from '../../../../core/project/fields'
import { entriesOf, itemsOf } from '../../../../core/project/json'
import { useProject } from '../../../stores/project'
import { useToasts } from '../../../stores/toasts'
import { useEditors } from '../store'

export function setField(label: string, path: Path, value: Json | undefined): Promise<boolean> {
  return useEditors().applyAt(path, (doc, at) => ({ label, changes: fieldChanges(doc, at, value) }))
}

/** Adds to the end of the list at `path`, and by default moves the focus to the new entry if it has fields. */
export async function appendEntry(
  label: string,
  path: Path,
  value: Json,
  opens: boolean = typeof value !== 'string',
): Promise<void> {
  const editors = useEditors()
  let added = path
  await editors.applyAt(path, (doc, at) => {
    added = [...at, itemsOf(valueAt(doc, at)).length]
    return { label, changes: [{ op: 'insert', path: added, value }] }
  })
  if (opens) editors.formTarget = added
}

/** The list or map goes with its last entry, unless an empty one means something. */
export function removeEntry(label: string, entry: Path): Promise<boolean> {
  return useEditors().applyAt(entry, (doc, path) => {
    const parent = valueAt(doc, path.slice(0, -1))
    const isLast = itemsOf(parent).length + entriesOf(parent).length === 1 && typeof path.at(-2) === 'string'
    const goes = isLast && !fieldAt(path.slice(0, -1))?.countsEmpty
    return { label, changes: [{ op: 'remove', path: goes ? path.slice(0, -1) : path }] }
  })
}

export function moveEntry(label: string, entry: Path, by: number): Promise<boolean> {
  return useEditors().applyAt(entry, (doc, path) => ({
    label,
    changes: [
      { op: 'remove', path },
      { op: 'insert', path: path.with(-1, Number(path.at(-1)) + by), value: valueAt(doc, path) ?? null },
    ],
  }))
}

export function sayNotStored(
  text: string,
  why: string = 'What it was typed into is no longer in the project.',
): void {
  useToasts().fail(`${text.trim() === '' ? 'Nothing was' : `“${text}” was not`} stored. ${why}`)
}

/** Takes over a paste of several cells. Null for one cell, which goes into the box as usual. */
export function pastedBlock(event: ClipboardEvent): ReturnType<typeof readBlock> | null {
  const block = readBlock(event.clipboardData?.getData('text/plain') ?? '')
  if (useProject().readOnly || block.flat().length < 2) return null
  event.preventDefault()
  return block
}
