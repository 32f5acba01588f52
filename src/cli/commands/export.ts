import { extname } from 'node:path'
import { Option, type Command } from 'commander'
import { CELL_MEASURES, type CellMeasure } from '../../core/measures'
import { InputError } from '../../core/problem'
import { LIST_NAMES } from '../../core/project/fields'
import { exportData } from '../../core/tables/export/data'
import { EXPORT_FORMATS, type ExportFormat } from '../../core/tables/export/output-table'
import { RESULT_TABLES } from '../../core/tables/export/result-tables'
import { writeAtomically } from '../../storage/files'
import { loadData } from '../../storage/load'
import { refuseOwnFiles } from '../../storage/own-files'
import { addSweepOptions, dataArgument, tierOption, type SweepOptions } from '../options'
import { printResult, type OutputOptions } from '../output/print'
import { loadProject, tierScope } from '../project'
import { sweepProject, withRuntime } from '../sweep'

interface ExportOptions extends SweepOptions, OutputOptions {
  readonly out: string
  readonly as?: string
  readonly resolved?: boolean
  readonly results?: boolean
  readonly tier?: number
  readonly measure?: CellMeasure
}

export default function describeExport(command: Command): void {
  command
    .description('write a list, the whole project or the results to a file')
    .addArgument(dataArgument())
    .requiredOption('--out <file>', 'a .csv, .tsv, .xlsx or .json file; for results, .html in place of .json')
    .option('--as <list>', `one list alone; with --results, one of ${RESULT_TABLES.join(', ')}`)
    .addOption(new Option('--resolved', 'write formulas as their values').conflicts('results'))
    .option('--results', 'sweep, and write the win rates and verdicts (implied by .html)')
    .addOption(tierOption('the results of this tier alone'))
    .addOption(new Option('--measure <measure>', 'what the matrix of results holds').choices(CELL_MEASURES))
    .action(exportFile)
  addSweepOptions(command)
}

function choiceAmong<Choice extends string>(choices: readonly Choice[], text: string, what: string): Choice {
  const choice = choices.find((other) => other === text)
  if (choice) return choice
  throw new InputError(`${what} must be one of ${choices.join(', ')}, and not "${text}".`)
}

async function exportFile(data: string, options: ExportOptions): Promise<void> {
  const { out, as, resolved } = options
  const format = choiceAmong(EXPORT_FORMATS, extname(out).slice(1).toLowerCase(), `The extension of ${out}`)
  const { document, file, folder } = await loadData(data)
  await refuseOwnFiles(out, file, folder)
  const isResults = options.results || format === 'html'
  if (!isResults && options.tier !== undefined) throw new InputError('--tier goes with --results.')
  if (!isResults && options.measure) throw new InputError('--measure goes with --results.')
  const bytes = isResults
    ? await sweepAndExport(data, format, options)
    : await exportData(document, {
        format,
        resolved,
        list: as === undefined ? as : choiceAmong(LIST_NAMES, as, '--as'),
      })
  await writeAtomically(out, bytes)
  printResult(options, { file: out }, () => [`Wrote ${out}.`])
}

async function sweepAndExport(
  data: string,
  format: ExportFormat,
  options: ExportOptions,
): Promise<Uint8Array> {
  const table =
    options.as === undefined ? undefined : choiceAmong(RESULT_TABLES, options.as, 'With --results, --as')
  const { exportResults } = await import('../../core/tables/export/results')
  return withRuntime(options, async (runtime) => {
    const loaded = await loadProject(data)
    const { tiers } = await sweepProject(runtime, loaded, options, tierScope(loaded, options.tier))
    return exportResults(loaded.document, tiers, { format, table, measure: options.measure })
  })
}
