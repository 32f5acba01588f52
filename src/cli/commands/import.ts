import { dirname } from 'node:path'
import type { Command } from 'commander'
import { formatCount } from '../../core/wording/numbers'
import type { ProjectDocument } from '../../core/project/document'
import { applyChanges } from '../../core/project/edits'
import { LISTS } from '../../core/project/fields'
import { valueText } from '../../core/tables/cells/write-cell'
import { planFileImport } from '../../core/tables/import/import-file'
import type { Conflict, ImportPreview } from '../../core/tables/import/types'
import { withMappings, type Mapping } from '../../core/tables/mapping'
import { columnLetters } from '../../core/tables/table'
import { readBytes } from '../../storage/files'
import { findGame } from '../../storage/game-folder'
import { agreeTo, linkTo } from '../../storage/linked-files'
import { changeLinks, readLinks } from '../../storage/links'
import { loadData } from '../../storage/load'
import { projectFileAt, updateProject } from '../../storage/project-file'
import { EXIT } from '../exit'
import { importGame } from '../game-import'
import { printMessage, printResult, type OutputOptions } from '../output/print'
import { table } from '../output/table'
import { printable } from '../output/text'
import { addReadingOptions, readingChoices, type ReadingOptions } from '../table-reading'
import { tableRefusal } from '../table-refusal'

interface ImportOptions extends OutputOptions, ReadingOptions {
  readonly force?: boolean
  readonly dryRun?: boolean
}

export default function describeImport(command: Command): void {
  command
    .description(
      'read a CSV, TSV, XLSX or JSON table into one of the project’s lists, or a whole RPG Maker game',
    )
    .argument('<folder>', 'the project')
    .argument('<file>', 'the table, or the game’s folder')
  addReadingOptions(command)
    .option(
      '--force',
      'take the file’s side in conflicts, over tuned values, and for rows deleted from the project',
    )
    .option('--dry-run', 'show what would happen, and change nothing')
    .action(importTable)
}

async function importTable(project: string, file: string, options: ImportOptions): Promise<void> {
  const game = options.as === undefined ? await findGame(file) : null
  if (game !== null) return importGame(project, game, options)
  const bytes = await readBytes(file)
  const projectFile = await projectFileAt(project)
  const folder = dirname(projectFile)
  let made: readonly Mapping[] = []
  let report = (): void => undefined

  async function update(document: ProjectDocument): Promise<ProjectDocument> {
    const link = await linkTo(folder, file)
    const links = await readLinks(projectFile)
    for (const { message } of links.damaged) printMessage('warning', printable(message))
    const { preview, changes, mappings } = planFileImport(
      { document, mappings: links.mappings, hasDamagedLinks: links.damaged.length > 0 },
      { name: file, link, bytes },
      { ...readingChoices(options), force: options.force },
    )
    if (preview.refusal) throw tableRefusal(file, preview)
    const kept = unsettled([...preview.conflicts, ...preview.deleted]).map(({ message }) => ({
      message: `${message} --force takes the file's.`,
    }))
    const warnings = [...preview.leftOut, ...kept, ...preview.doubts].map(
      ({ message }) => `${file}: ${message}`,
    )
    for (const warning of warnings) printMessage('warning', printable(warning))
    report = () => printResult(options, jsonOf(preview, warnings), () => linesOf(preview, options))
    if (preview.leftOut.length + unsettled(preview.conflicts).length > 0) process.exitCode = EXIT.partlyDone
    made = mappings
    if (options.dryRun) return document
    if (link !== null) await agreeTo(folder, file)
    return applyChanges(document, changes)
  }

  if (options.dryRun) await update((await loadData(project)).document)
  // The links go last: if they are lost, the next import finds that both sides agree.
  else await updateProject(project, update, () => changeLinks(projectFile, (all) => withMappings(all, made)))
  report()
}

function unsettled(conflicts: readonly Conflict[]): Conflict[] {
  return conflicts.filter(({ side }) => !side)
}

function jsonOf(
  {
    list,
    sheet,
    tables,
    conflicts,
    deleted,
    headerRow,
    columns,
    added,
    changed,
    missing,
    leftOut,
    sampleFight = [],
  }: ImportPreview,
  warnings: string[],
): object {
  return {
    added: added.map(({ id }) => id),
    changed: [...new Set(changed.map(({ id }) => id))],
    missing: missing.map(({ id }) => id),
    leftOut: leftOut.flatMap(({ row }) => row ?? []),
    conflicts: unsettled(conflicts).map(({ list, id, field, before, after }) => ({
      list: list ?? null,
      id,
      field: field ?? null,
      project: before,
      file: after,
    })),
    deleted: unsettled(deleted).map(({ id }) => id),
    tables: tables.map(({ list, sheet }) => ({ list, sheet: sheet || null })),
    warnings,
    sampleFight,
    changes: changed.map(({ list, id, field, before, after }) => ({
      list: list ?? null,
      id,
      field,
      before,
      after,
    })),
    list,
    sheet: sheet || null,
    headerRow,
    columns: columns.map(({ index, header, target }) => ({
      column: columnLetters(index),
      header,
      as: target,
    })),
  }
}

function linesOf(
  { tables, conflicts, columns, added, changed, missing, leftOut, sampleFight = [] }: ImportPreview,
  { dryRun }: ImportOptions,
): string[] {
  const mapping = table(columns, [
    { title: 'Column', cell: ({ index }) => columnLetters(index) },
    { title: 'Header', cell: ({ header }) => header },
    { title: 'Read as', cell: ({ target }) => target ?? '(ignored)' },
  ])
  const changes = table(changed, [
    { title: 'Changed', cell: ({ name }) => name },
    { title: 'Field', cell: ({ field }) => field },
    { title: 'Before', cell: ({ before }) => valueText(before) },
    { title: 'After', cell: ({ after }) => valueText(after) },
  ])
  const open = unsettled(conflicts).length
  const lists = new Set(tables.map(({ list }) => LISTS[list].label))
  const counts = [
    `${formatCount(added.length, 'row')} added`,
    `${new Set(changed.map(({ id }) => id)).size} changed`,
    `${leftOut.length} left out`,
    ...(open > 0 ? [`${formatCount(open, 'conflict')} left`] : []),
    `${missing.length} not in the file (kept)`,
  ]
  const summary = `${[...lists].join(', ')}: ${counts.join(', ')}.${dryRun ? ' This was a dry run: nothing was saved.' : ''}`
  return [
    ...(tables.length === 1 ? [...mapping, ''] : []),
    ...(changed.length > 0 ? [...changes, ''] : []),
    ...(sampleFight.length > 0 ? [`Sample fight: ${printable(sampleFight.join(' '))}`, ''] : []),
    summary,
  ]
}
