/** Why a table is not imported: the cause first, and then the options that settle it. */
import { InputError } from '../core/problem'
import type { Answer, TableColumn } from '../core/tables/import/reading-types'
import type { ImportPreview } from '../core/tables/import/types'
import { columnLetters } from '../core/tables/table'
import { firstFew } from '../core/wording/lists'
import { printable } from './output/text'

const MAPPING_HINT =
  'Map a column with --column HEADER=FIELD, or give new rows a value with --set FIELD=VALUE.'
const LISTED_DETAILS = 8

export function tableRefusal(file: string, preview: ImportPreview): InputError {
  const { refusal, questions, columns, leftOut, doubts, paths = [] } = preview
  const numbers = paths.flatMap(({ path, samples: [first = ''] }) =>
    /^[\d.]+$/.test(first) && !columns.some(({ header }) => header === path) ? `${path} (${first})` : [],
  )
  const asked = questions.flatMap(({ message, answers }) => [
    `${file}: ${message}`,
    ...answers.map((answer) => `  ${optionFor(answer, columns)}  ${answer.label}`),
  ])
  const details = leftOut.length > 0 ? leftOut : doubts.filter(({ row }) => row === undefined)
  const more = details.length - LISTED_DETAILS
  const lines =
    asked.length > 0
      ? [
          ...asked,
          'Nothing was imported. Add the option that is right: later imports of this file remember it.',
        ]
      : [
          `${file}: ${refusal} ${MAPPING_HINT}`,
          ...details.slice(0, LISTED_DETAILS).map(({ message }) => `  ${message}`),
          ...(more > 0 ? [`  and ${more} more.`] : []),
          ...(numbers.length > 0 ? [`  --column also takes paths, such as ${firstFew(numbers)}.`] : []),
        ]
  return new InputError(lines.map(printable).join('\n'))
}

function optionFor({ choices }: Answer, all: readonly TableColumn[]): string {
  // A letter needs no quotes in any shell.
  const name = (column: number | string): string => {
    if (typeof column === 'string') return column
    const { header } = all[column]
    const isPlain = /^[\w.]+$/.test(header) && all.filter((other) => other.header === header).length === 1
    return isPlain ? header : columnLetters(column)
  }
  return [
    ...(choices.encoding ? [`--encoding ${choices.encoding}`] : []),
    ...(choices.decimal ? [`--decimal ${choices.decimal === '.' ? 'point' : 'comma'}`] : []),
    ...(choices.columns ?? []).map(({ column, as }) => `--column ${name(column)}=${as ?? 'ignore'}`),
    ...(choices.scales ?? []).map(({ column, scale }) => `--scale ${name(column)}=${scale}`),
  ].join(' ')
}
