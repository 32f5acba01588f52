import { InputError } from '../../problem'
import type { ProjectDocument } from '../../project/document'
import { resolveProject } from '../../project/resolve'
import { projectNames } from '../import/project-names'
import type { LinkedProject } from '../import/types'
import type { Mapping } from '../mapping'
import { aboutFile } from '../open-table'
import { objectRows } from '../row-values'
import { withValues } from '../with-values'
import { openLinked } from '../open-linked'
import { planSheet, type ProjectList, type SheetPlan } from './plan-sheet'
import { sharedCells } from './shared-cells'
import { NO_FILE_CHANGES, type FileChanges, type FilePlan, type WriteBackOptions } from './types'

/** Puts the project's values into one imported file, through each mapping that is saved for it. */
export function planWriteBack(
  { document, mappings: all }: LinkedProject,
  path: string,
  original: Uint8Array,
  options: WriteBackOptions,
): FilePlan {
  const mappings: Mapping[] = []
  let bytes = original
  let report = NO_FILE_CHANGES
  const tables = all
    .filter(({ file }) => file === path)
    .map((mapping) => ({ mapping, project: projectList(document, mapping, all) }))
  const shared = aboutFile(path, () => sharedCells(original, tables, options))
  for (const { mapping, project } of tables) {
    const plan = aboutFile(path, () =>
      patched(bytes, mapping, { ...project, shared: shared.get(mapping.sheet) }, options),
    )
    bytes = plan.bytes
    mappings.push(plan.mapping)
    report = joined(report, plan.report)
  }
  return { report, mappings, bytes: bytes === original ? null : bytes }
}

function patched(
  before: Uint8Array,
  mapping: Mapping,
  project: ProjectList,
  options: WriteBackOptions,
): SheetPlan & { bytes: Uint8Array } {
  const file = openLinked(before, mapping)
  const plan = planSheet(file, mapping, project, options)
  const { cells, addedRows, removedRows } = plan.edits
  if (cells.size + addedRows.length + removedRows.size === 0) return { ...plan, bytes: before }

  // The file is the studio's own, so the new one is read back before it may replace the old.
  const { bytes, warnings: notes = [] } = file.patch(mapping.sheet ?? '', plan.edits)
  const after = planSheet(openLinked(bytes, plan.mapping), plan.mapping, project, {})
  const differing = new Set(
    [...after.report.changes, ...after.report.skipped].map(({ id, field }) => `${id}\n${field}`),
  )
  const lost = plan.report.changes.find(({ id, field }) => differing.has(`${id}\n${field}`))
  if (lost || after.rowCount !== plan.rowCount + addedRows.length - removedRows.size) {
    throw new InputError(
      `${lost ? `Cell ${lost.cell}` : 'A row'} would not read back as it was written, so the file is left alone.`,
    )
  }
  const warnings = [...plan.report.warnings, ...notes]
  return { ...plan, bytes, report: { ...plan.report, warnings } }
}

function projectList(document: ProjectDocument, mapping: Mapping, all: readonly Mapping[]): ProjectList {
  const { list } = mapping
  const badFields = new Map<unknown, Set<unknown>>()
  for (const { severity, path } of resolveProject(document).problems) {
    if (severity === 'error' && path[0] === list)
      badFields.set(path[1], (badFields.get(path[1]) ?? new Set()).add(path[2]))
  }
  const resolved = objectRows(withValues(document), list)
  const others = all.filter((other) => other !== mapping && other.list === list)
  return {
    rows: objectRows(document, list).map((typed, index) => ({
      typed,
      resolved: resolved[index],
      badFields: badFields.get(index) ?? new Set(),
    })),
    names: projectNames(document, list),
    others,
    takesNewRows: all.find((other) => other.list === list) === mapping,
  }
}

function joined(a: FileChanges, b: FileChanges): FileChanges {
  return {
    changes: [...a.changes, ...b.changes],
    skipped: [...a.skipped, ...b.skipped],
    addedRows: [...a.addedRows, ...b.addedRows],
    removedRows: [...a.removedRows, ...b.removedRows],
    onlyInProject: [...a.onlyInProject, ...b.onlyInProject],
    onlyInFile: [...a.onlyInFile, ...b.onlyInFile],
    leftOut: [...a.leftOut, ...b.leftOut],
    warnings: [...new Set([...a.warnings, ...b.warnings])],
  }
}
