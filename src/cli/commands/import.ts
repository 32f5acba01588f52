import { dirname } from 'node:path'
import type { Command } from 'commander'
import { formatCount } from '../../core/wording/numbers'
import type { ProjectDocument } from '../../core/project/document'
import { applyChanges } from '../../core/project/edits'
import { LISTS } from '../../core/project/fields'
import { joined, planFileImport } from '../../core/tables/import/import-file'
import type { ImportPreview } from '../../core/tables/import/types'
import { withLinks } from '../../core/tables/link'
import { withMappings, type Mapping } from '../../core/tables/mapping'
import { columnLetters } from '../../core/tables/table'
import { findGame } from '../../storage/game-folder'
import { openGameFolder } from '../../storage/game-on-disk'
import { agreeTo, linkTo, readSource } from '../../storage/linked-files'
import { changeLinks, readLinks } from '../../storage/links'
import { loadData } from '../../storage/load'
import { projectFileAt, updateProject } from '../../storage/project-file'
import { EXIT } from '../exit'
import { importGame, refreshGame, type GameStep } from '../game-import'
import { changeLines, outcomeJson, unsettled } from '../import-outcome'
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
  if (file !== undefined && options.as === undefined && (await findGame(file)) !== null)
    return importGame(project, file, options)
  const given = file === undefined ? undefined : { path: file, bytes: await readSource(file) }
  const projectFile = await projectFileAt(project)
  const folder = dirname(projectFile)
  const choices = { ...readingChoices(options), force: options.force }
  let made: readonly Mapping[] = []
  let game: GameStep | undefined
  let report = (): void => undefined

  async function update(before: ProjectDocument): Promise<ProjectDocument> {
    const links = await readLinks(projectFile)
    for (const { message } of links.damaged) printMessage('warning', printable(message))
    const linkedGame = given || choices.list ? undefined : links.game
    const sources = given
      ? [{ ...given, name: given.path, link: await linkTo(folder, given.path) }]
      : await linkedSources(folder, links.mappings, choices, linkedGame !== undefined)
    const previews: ImportPreview[] = []
    game = linkedGame && (await refreshGame(folder, before, linkedGame, options))
    const warnings = [...(game?.warnings ?? [])]
    let document = game?.document ?? before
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
    const preview = previews.length > 1 ? joined(previews) : previews.at(0)
    for (const warning of warnings) printMessage('warning', printable(warning))
    const json = preview ? { ...jsonOf(preview, warnings), game: game?.json } : game?.json
    report = () =>
      printResult(options, json, () => [
        ...(game?.lines() ?? []),
        ...(preview ? linesOf(preview, options) : []),
      ])
    if (game?.hasConflicts || (preview && preview.leftOut.length + unsettled(preview.conflicts).length > 0))
      process.exitCode = EXIT.partlyDone
    if (options.dryRun) return before
    if (given && sources[0].link !== null) await agreeTo(folder, given.path)
    return document
  }

  if (options.dryRun) await update((await loadData(project)).document)
  // The links go last: if they are lost, the next import finds that both sides agree.
  else
    await updateProject(project, update, () =>
      changeLinks(projectFile, (all) => withLinks(all, game ? [game.link, ...made] : made)),
    )
  report()
}

function jsonOf(preview: ImportPreview, warnings: string[]): object {
  const { list, sheet, tables, headerRow, columns, leftOut, sampleFight = [] } = preview
  return {
    ...outcomeJson(preview),
    leftOut: leftOut.flatMap(({ row }) => row ?? []),
    tables: tables.map(({ list, sheet }) => ({ list, sheet: sheet || null })),
    warnings,
    sampleFight,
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
    ...changeLines(changed),
    ...(sampleFight.length > 0 ? [`Sample fight: ${printable(sampleFight.join(' '))}`, ''] : []),
    summary,
  ]
}
