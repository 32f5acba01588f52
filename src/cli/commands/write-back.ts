import { basename, dirname } from 'node:path'
import type { Command } from 'commander'
import { formatCount } from '../../core/wording/numbers'
import { valueText } from '../../core/tables/cells/write-cell'
import { withLinks } from '../../core/tables/link'
import type { FileReport, WriteBackOptions } from '../../core/tables/write-back/types'
import { planGameFiles } from '../../storage/game-link'
import { agreeTo } from '../../storage/linked-files'
import { changeLinks, readLinks } from '../../storage/links'
import { loadData } from '../../storage/load'
import { withLock } from '../../storage/lock'
import { planSources } from '../../storage/plan-sources'
import { projectFileAt } from '../../storage/project-file'
import { prepareWriteBack, writePrepared } from '../../storage/write-back'
import { EXIT } from '../exit'
import { repeated } from '../options'
import { printMessage, printResult, printWarnings, type OutputOptions } from '../output/print'
import { table } from '../output/table'
import { printable } from '../output/text'

interface Options extends WriteBackOptions, OutputOptions {
  readonly dryRun?: boolean
  readonly allow?: readonly string[]
}

export default function describeWriteBack(command: Command): void {
  command
    .description('put the project’s numbers back into the files that they were imported from')
    .argument('<folder>', 'the project')
    .option('--dry-run', 'show each cell that would change, and write nothing')
    .option('--force', 'also overwrite spreadsheet formulas, and cells that changed in the file')
    .option('--add-rows', 'add the rows that are new in the project')
    .option('--remove-rows', 'remove the rows that were deleted from the project')
    .option('--rename-rows', 'write new names into a table that has no id column')
    .option('--allow <file>', 'let this project use a file outside its folder, from now on', repeated)
    .action(writeBack)
}

async function writeBack(project: string, options: Options): Promise<void> {
  const projectFile = await projectFileAt(project)
  const folder = dirname(projectFile)
  let files: readonly FileReport[] = []

  await withLock(projectFile, async () => {
    const { document } = await loadData(projectFile)
    const links = await readLinks(projectFile)
    for (const file of options.allow ?? []) await agreeTo(folder, file)
    const prepared = await prepareWriteBack(folder, links, {
      tables: (sources) => planSources({ document, mappings: links.mappings }, sources, options),
      game: (link, path) => planGameFiles(document, link, path, options),
    })
    files = prepared.map(({ report }) => report)
    if (options.dryRun) return
    const written = await writePrepared(folder, prepared)
    files = written.reports
    await changeLinks(projectFile, (all) => withLinks(all, written.mappings))
  })

  for (const report of files) printMessages(report)
  if (files.some(({ error }) => error)) process.exitCode = EXIT.badInput
  else if (
    files.some(({ leftOut, skipped }) => leftOut.length > 0 || skipped.some(({ isConflict }) => isConflict))
  )
    process.exitCode = EXIT.partlyDone
  printResult(options, { files }, () =>
    files.length === 0
      ? ['No file has been imported into this project, so there is nothing to write back to.']
      : files.flatMap((report) => linesOf(report, options)).slice(0, -1),
  )
}

function printMessages({ file, error, needsAgreement, isMissing, skipped, warnings }: FileReport): void {
  const wayOut = needsAgreement
    ? ` If it is yours, import it, or run this again with --allow "${needsAgreement}".`
    : isMissing
      ? ' If it was renamed, point its link at it with the relink command.'
      : ''
  if (error) printMessage('error', printable(error + wayOut))
  const left = skipped.map(
    ({ cell, name, field, reason, canForce, canRename }) =>
      `${cell} (${name}, ${field}) is left as it is: ${reason}${canForce ? ' (--force overwrites it)' : canRename ? ' (--rename-rows writes it)' : ''}.`,
  )
  printWarnings([...left, ...warnings].map((warning) => `${file}: ${warning}`))
}

function linesOf(report: FileReport, { dryRun }: Options): string[] {
  const { file, changes, backup, written = [], advice, error } = report
  if (error) return [`${file}: not written.`, '']
  const cells = table(changes, [
    { title: 'Cell', cell: ({ cell }) => cell },
    { title: 'Row', cell: ({ name }) => name },
    { title: 'Field', cell: ({ field }) => field },
    { title: 'Before', cell: ({ before }) => valueText(before) },
    { title: 'After', cell: ({ after }) => valueText(after) },
  ])
  const rows = (list: readonly unknown[], remark: string): string[] =>
    list.length > 0 ? [`${formatCount(list.length, 'row')} ${remark}.`] : []
  return [
    `${file}: ${formatCount(changes.length, 'cell')} ${dryRun ? 'would be written' : 'written'}.`,
    ...(changes.length > 0 ? cells : []),
    ...rows(report.addedRows, dryRun ? 'would be added' : 'added'),
    ...rows(report.removedRows, dryRun ? 'would be removed' : 'removed'),
    ...rows(report.onlyInProject, 'only in the project (see --add-rows)'),
    ...rows(report.onlyInFile, 'deleted from the project but still in the file (see --remove-rows)'),
    ...(written.some((path) => basename(path) !== basename(file))
      ? written.map((path) => printable(`${dryRun ? 'Would write' : 'Wrote'} ${path}`))
      : []),
    ...(backup
      ? [
          written.length > 1
            ? `The files as they were are kept in ${dirname(dirname(backup))}.`
            : `The file as it was is kept in ${backup}.`,
        ]
      : []),
    ...(advice ? [advice] : []),
    '',
  ]
}
