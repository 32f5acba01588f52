/** The options that say how a table is read. */
import { InvalidArgumentError, Option, type Command } from 'commander'
import { LIST_NAMES, type ListName } from '../core/project/fields'
import { SCALES, type ReadingChoices, type Scale } from '../core/tables/import/reading-types'
import { wholeNumber } from './options'

type Assignment = readonly [name: string, value: string]

export interface ReadingOptions {
  readonly as?: ListName
  readonly sheet?: string
  readonly headerRow?: number
  readonly column?: readonly Assignment[]
  readonly set?: readonly Assignment[]
  readonly scale?: readonly (readonly [column: string, scale: Scale])[]
  readonly hiddenRows?: 'import' | 'skip'
  readonly decimal?: 'point' | 'comma'
  readonly encoding?: string
}

export function addReadingOptions(command: Command): Command {
  const list = new Option('--as <list>', 'the list (default: as last time, or as the file suggests)')
  const decimal = new Option('--decimal <mark>', 'the decimal mark, where the file leaves it open')
  const hidden = new Option(
    '--hidden-rows <what>',
    'what to do with the rows that a workbook hides (default: skip)',
  )
  return command
    .addOption(list.choices(LIST_NAMES))
    .option('--sheet <name>', 'the sheet of a workbook, or the key of a table in nested data')
    .option('--header-row <n>', 'the row with the column names, or 0 for none', wholeNumber(0))
    .option(
      '--column <header=field>',
      'what a column or a path holds: HP=health, C=damage, CR=stats.cr, Cost=ignore, params.0=health',
      assignment('last'),
    )
    .option('--set <field=value>', 'a value for all new rows: tier=2, slot=chest', assignment('first'))
    .addOption(decimal.choices(['point', 'comma']))
    .option(
      '--scale <header=scale>',
      'what a column’s numbers are: percent (15 is 15%), fraction (0.15 is 15%) or plain (15% is 15)',
      scaleAssignment,
    )
    .addOption(hidden.choices(['import', 'skip']))
    .option('--encoding <name>', 'the encoding of a file that is not Unicode, such as windows-1251')
}

/** A header or a value may hold an `=` of its own, and a field never does. */
function assignment(
  splitAt: 'first' | 'last',
): (text: string, earlier?: readonly Assignment[]) => Assignment[] {
  return (text, earlier = []) => {
    const at = splitAt === 'first' ? text.indexOf('=') : text.lastIndexOf('=')
    if (at < 1) throw new InvalidArgumentError('It must have a name, "=" and a value.')
    return [...earlier, [text.slice(0, at).trim(), text.slice(at + 1).trim()]]
  }
}

function scaleAssignment(text: string, earlier: readonly Assignment[] = []): Assignment[] {
  const [given] = assignment('last')(text)
  if (!SCALES.some((scale) => scale === given[1]))
    throw new InvalidArgumentError(`The scale must be one of: ${SCALES.join(', ')}.`)
  return [...earlier, given]
}

export function readingChoices(options: ReadingOptions): ReadingChoices {
  const { as, sheet, headerRow, column, set, scale, hiddenRows, decimal, encoding } = options
  return {
    list: as,
    sheet,
    headerRow,
    encoding,
    decimal: decimal && (decimal === 'point' ? '.' : ','),
    columns: column?.map(([column, field]) => ({ column, as: field === 'ignore' ? null : field })),
    scales: scale?.map(([column, scale]) => ({ column, scale })),
    hiddenRows: hiddenRows && hiddenRows === 'import',
    fill: set?.map(([field, text]) => ({ field, text })),
  }
}
