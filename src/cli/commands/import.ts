import { dirname } from 'node:path'
import type { Command } from 'commander'
import { formatCount } from '../../core/wording/numbers'
import type { ProjectDocument } from '../../core/project/document'
import { applyChanges } from '../../core/project/edits'
import { LISTS } from '../../core/project/fields'
import { valueText } from '../../core/tables/cells/write-cell'
import { joined, planFileImport } from '../../core/tables/import/import-file'
import type { Conflict, ImportPreview } from '../../core/tables/import/types'
import { withMappings, type Mapping } from '../../core/tables/mapping'
import { columnLetters } from '../../core/tables/table'
import { findGame } from '../../storage/game-folder'
import { openGameFolder } from '../../storage/game-on-disk'
import { agreeTo, linkTo, readSource } from '../../storage/linked-files'
import { changeLinks, readLinks } from '../../storage/links'
import { loadData } from '../../storage/load'
import { projectFileAt, updateProject } from '../../storage/project-file'
import { EXIT } from '../exit'
import { importGame } from '../game-import'
import { linkedSources } from '../linked-sources'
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
    .description('read a spreadsheet, a data file or a folder of them into a list, or a whole RPG Maker game')
    .argument('<folder>', 'the project')
    .argument('[file]', 'the file, the folder or the game (default: all that were imported before)')
  addReadingOptions(command)
    .option(
      '--force',
      'take the file’s side in conflicts, over tuned values, and for rows deleted from the project',
    )
    .option('--dry-run', 'show what would happen, and change nothing')
    .action(importTable)
}

async function importTable(project: string, file: string | undefined, options: ImportOptions): Promise<void> {
  const game = file !== undefined && options.as === undefined ? await findGame(file) : null
  if (game !== null) return importGame(project, game, options)
  const given = file === undefined ? undefined : { path: file, bytes: await readSource(file) }
  const projectFile = await projectFileAt(project)
  const folder = dirname(projectFile)
  const choices = { ...readingChoices(options), force: options.force }
  let made: readonly Mapping[] = []
  let report = (): void => undefined

  async function update(before: ProjectDocument): Promise<ProjectDocument> {
    const links = await readLinks(projectFile)
    for (const { message } of links.damaged) printMessage('warning', printable(message))
    const sources = given
      ? [{ ...given, name: given.path, link: await linkTo(folder, given.path) }]
      : await linkedSources(folder, links.mappings, choices)
    const previews: ImportPreview[] = []
    const warnings: string[] = []
    let document = before
    made = []
    for (const source of sources) {
      const { preview, changes, mappings } = planFileImport(
        { document, mappings: withMappings(links.mappings, made), hasDamagedLinks: links.damaged.length > 0 },
        { ...source, game: openGameFolder(source.path) },
        choices,
      )
      if (preview.refusal) throw tableRefusal(source.name, preview)
      const kept = unsettled([...preview.conflicts, ...preview.deleted]).map(({ message }) => ({
        message: `${message} --force takes the file's.`,
      }))
      for (const { message } of [...preview.leftOut, ...kept, ...preview.doubts])
        warnings.push(`${source.name}: ${message}`)
      previews.push(preview)
      made = [...made, ...mappings]
      document = applyChanges(document, changes)
    }
    const preview = previews.length > 1 ? joined(previews) : previews[0]
    for (const warning of warnings) printMessage('warning', printable(warning))
    report = () => printResult(options, jsonOf(preview, warnings), () => linesOf(preview, options))
    if (preview.leftOut.length + unsettled(preview.conflicts).length > 0) process.exitCode = EXIT.partlyDone
    if (options.dryRun) return before
    if (given && sources[0].link !== null) await agreeTo(folder, given.path)
    return document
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
