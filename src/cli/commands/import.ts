import type { Command } from 'commander'
import { importCounts, unsettled } from '../../core/tables/import/counts'
import { applyChanges } from '../../core/project/edits'
import { LISTS } from '../../core/project/fields'
import { joined, planFileImport } from '../../core/tables/import/import-file'
import type { ImportPreview } from '../../core/tables/import/types'
import { withMappings, type Mapping } from '../../core/tables/mapping'
import { columnLetters } from '../../core/tables/table'
import { findGame } from '../../storage/game-folder'
import { openGameFolder } from '../../storage/game-on-disk'
import { agreeTo, linkTo, readSource } from '../../storage/linked-files'
import { EXIT } from '../exit'
import { gameStep, importGame } from '../game-import'
import { changeLines, dryRunNote, outcomeJson, saveImport, type ImportOptions } from '../import-outcome'
import { followOrExplain, linkedSources } from '../linked-sources'
import { printResult, printWarnings } from '../output/print'
import { table } from '../output/table'
import { printable } from '../output/text'
import { addReadingOptions, readingChoices, type ReadingOptions } from '../table-reading'
import { tableRefusal } from '../table-refusal'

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

async function importTable(
  project: string,
  file: string | undefined,
  options: ImportOptions & ReadingOptions,
): Promise<void> {
  if (file !== undefined && options.as === undefined && (await findGame(file)) !== null)
    return importGame(project, file, options)
  const given = file === undefined ? undefined : { path: file, bytes: await readSource(file) }
  const choices = { ...readingChoices(options), force: options.force }

  const { game, preview, warnings } = await saveImport(project, options, async (before, links, folder) => {
    const linked = given || choices.list ? undefined : links.game
    const sources = given
      ? [{ ...given, name: given.path, link: await linkTo(folder, given.path) }]
      : await linkedSources(folder, links.mappings, choices, linked !== undefined)
    const game =
      linked && (await gameStep(before, linked, await followOrExplain(folder, linked.file), options))
    const previews: ImportPreview[] = []
    const made: Mapping[] = []
    const warnings = [...(game?.warnings ?? [])]
    let document = game?.document ?? before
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
      made.push(...mappings)
      document = applyChanges(document, changes)
    }
    printWarnings(warnings)
    if (!options.dryRun && given && sources[0].link !== null) await agreeTo(folder, given.path)
    const preview = previews.length > 1 ? joined(previews) : previews.at(0)
    return { document, links: [...(game?.links ?? []), ...made], game, preview, warnings }
  })

  if (game?.hasConflicts || (preview && preview.leftOut.length + unsettled(preview.conflicts).length > 0))
    process.exitCode = EXIT.partlyDone
  const json = preview ? { ...jsonOf(preview, warnings), game: game?.json } : game?.json
  printResult(options, json, () => [...(game?.lines() ?? []), ...(preview ? linesOf(preview, options) : [])])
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

function linesOf(preview: ImportPreview, options: ImportOptions): string[] {
  const { tables, columns, changed, missing, leftOut, sampleFight = [] } = preview
  const mapping = table(columns, [
    { title: 'Column', cell: ({ index }) => columnLetters(index) },
    { title: 'Header', cell: ({ header }) => header },
    { title: 'Read as', cell: ({ target }) => target ?? '(ignored)' },
  ])
  const lists = new Set(tables.map(({ list }) => LISTS[list].label))
  const counts = `${importCounts(preview, `${leftOut.length} left out`)}, ${missing.length} not in the file (kept)`
  const summary = `${[...lists].join(', ')}: ${counts}.${dryRunNote(options)}`
  return [
    ...(tables.length === 1 ? [...mapping, ''] : []),
    ...changeLines(changed),
    ...(sampleFight.length > 0 ? [`Sample fight: ${printable(sampleFight.join(' '))}`, ''] : []),
    summary,
  ]
}
