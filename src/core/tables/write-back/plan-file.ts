import { aboutFile, InputError } from '../../problem'
import type { ProjectDocument } from '../../project/document'
import { resolveProject } from '../../project/resolve'
import { nestedExtension } from '../formats/names'
import { projectNames } from '../import/project-names'
import type { LinkedProject } from '../import/types'
import type { Mapping } from '../mapping'
import { loneFile, withFiles, type GameFolder } from '../nested/game-folder'
import { objectRows } from '../row-values'
import type { TableFile } from '../table'
import { withValues } from '../with-values'
import { openLinked } from '../open-linked'
import { planSheet, type ProjectList, type SheetPlan } from './plan-sheet'
import { sharedCells } from './shared-cells'
import { findClashes, type Clashes, type Stake } from './shared-values'
import { NO_FILE_CHANGES, type FileChanges, type FilePlan, type WriteBackOptions } from './types'

/**
 * Puts the project's values into one imported file or folder, through each mapping that is saved for it. `clashes`
 * are those among all links, where others may share its values.
 */
export function planWriteBack(
  project: LinkedProject,
  link: string,
  original: Uint8Array,
  options: WriteBackOptions,
  game: GameFolder = loneFile(link),
  clashes: Clashes = findClashes(aboutFile(link, () => stakesOf(project, link, original, options, game))),
): FilePlan {
  const mappings: Mapping[] = []
  const files = new Map<string, Uint8Array>()
  const open = (mapping: Mapping): TableFile =>
    openLinked(files.get(game.chosen) ?? original, mapping, withFiles(game, files))
  let report = NO_FILE_CHANGES
  aboutFile(link, () => {
    const tables = tablesOf(project, link)
    const shared = sharedCells(open, tables, options)
    for (const { mapping, project: list } of tables) {
      const side = { ...list, shared: shared.get(mapping.sheet), clashes: clashes.get(link) }
      const file = open(mapping)
      const plan = planSheet(file, mapping, side, options)
      const { cells, addedRows, removedRows } = plan.edits
      mappings.push(plan.mapping)
      report = joined(report, plan.report)
      if (cells.size + addedRows.length + removedRows.size === 0) continue

      const patch = file.patch(mapping.sheet ?? '', plan.edits)
      for (const [path, bytes] of patch.files ?? [[game.chosen, patch.bytes] as const]) files.set(path, bytes)
      checkReadBack(plan, planSheet(open(plan.mapping), plan.mapping, side, {}))
      report = joined(report, { ...NO_FILE_CHANGES, warnings: patch.warnings ?? [] })
    }
  })
  return { report, mappings, files, bytes: files.get(game.chosen) ?? null }
}

/** What each cell of a link reads and would write. The cells of a spreadsheet share nothing. */
export function stakesOf(
  project: LinkedProject,
  link: string,
  bytes: Uint8Array,
  options: WriteBackOptions,
  game: GameFolder,
): Stake[] {
  if (!game.isFolder && !nestedExtension(link)) return []
  return tablesOf(project, link).flatMap(({ mapping, project: list }) =>
    planSheet(openLinked(bytes, mapping, game), mapping, list, options).stakes(),
  )
}

function tablesOf(
  { document, mappings }: LinkedProject,
  link: string,
): { mapping: Mapping; project: ProjectList }[] {
  return mappings
    .filter(({ file }) => file === link)
    .map((mapping) => ({ mapping, project: projectList(document, mapping, mappings) }))
}

/** The files are the studio's own, so the new ones are read back before they may replace the old. */
function checkReadBack(plan: SheetPlan, after: SheetPlan): void {
  const { addedRows, removedRows } = plan.edits
  const differing = new Set(
    [...after.report.changes, ...after.report.skipped].map(({ id, field }) => `${id}\n${field}`),
  )
  const lost = plan.report.changes.find(({ id, field }) => differing.has(`${id}\n${field}`))
  if (lost || after.rowCount !== plan.rowCount + addedRows.length - removedRows.size) {
    throw new InputError(
      `${lost ? `Cell ${lost.cell}` : 'A row'} would not read back as it was written, so the file is left alone.`,
    )
  }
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
