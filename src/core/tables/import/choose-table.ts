import { InputError } from '../../problem'
import { LIST_NAMES, type ListName } from '../../project/fields'
import { HEADER_SEARCH_ROWS } from '../limits'
import type { Mapping } from '../mapping'
import type { Sheet, TableFile } from '../table'
import { isTarget } from '../targets'
import { isNamedAfter, plainName } from './aliases'
import { isLooseName } from './meanings'
import { usualName } from './path-names'
import { headerRecogniser } from './recognise'
import type { Doubt, ReadingChoices } from './reading-types'

export interface ChosenTable {
  readonly list: ListName
  readonly sheet: Sheet
  readonly saved: Mapping | undefined
  /** What had to be told from the contents, which the user should hear of. */
  readonly guesses: readonly Doubt[]
}

const LIKELY_LISTS: readonly ListName[] = ['weapons', 'enemies', 'armor']
/** An exported project has its rules in a sheet of this name. */
const SETTINGS_SHEET = 'settings'
const SHEETS_SEARCHED = 20

/** `mappings` are those saved for this file. */
export function chooseTable(
  file: TableFile,
  fileName: string,
  mappings: readonly Mapping[],
  choices: ReadingChoices,
): ChosenTable {
  const asked = choices.sheet === undefined ? undefined : findSheet(file, choices.sheet)
  const candidates = mappings.filter(({ list }) => list === (choices.list ?? list))
  const saved = candidates.find(({ sheet = '' }) =>
    asked === undefined ? file.sheetNames.includes(sheet) : sheet === asked,
  )
  const names = [...(asked === undefined ? file.sheetNames : [asked]), fileName]
  const named = choices.list ?? saved?.list ?? names.flatMap((name) => listNamed(name) ?? [])[0]
  const lists = named ? [named] : LIKELY_LISTS

  const name =
    asked ??
    (saved && (saved.sheet ?? '')) ??
    file.sheetNames.find((sheet) => plainName(sheet) === named?.toLowerCase()) ??
    file.sheetNames.find((sheet) => named && listNamed(sheet) === named)
  const others = file.sheetNames.filter(
    (sheet) => !named || (sheet !== SETTINGS_SHEET && (file.sheetNames.length === 1 || !listNamed(sheet))),
  )
  const noTable = (): InputError =>
    new InputError(`It has no table of ${named}. Choose one of its sheets: ${file.sheetNames.join(', ')}.`)
  if (name === undefined && others.length === 0) throw noTable()
  const options = (name === undefined ? others.slice(0, SHEETS_SEARCHED) : [name])
    .map((sheet) => file.sheet(sheet))
    .flatMap((sheet) => lists.map((list) => ({ sheet, list, score: knownHeaders(sheet, list) })))
  const { sheet, list } = options.reduce((best, option) => (option.score > best.score ? option : best))
  // Where other sheets are named after their lists, what is left over must show that it is this one.
  const isLeftOver = name === undefined && others.length < file.sheetNames.length
  if (isLeftOver && !choices.columns && knownHeaders(sheet, list) < 2) throw noTable()
  const guesses = [
    name === undefined &&
      file.sheetNames.length > 1 &&
      sheet.name !== '' &&
      `Of its ${file.sheetNames.length} sheets, "${sheet.name}" was read.`,
    named === undefined && `Going by its columns, this is a table of ${list}.`,
  ]
  return { sheet, list, saved, guesses: guesses.flatMap((message) => (message ? { message } : [])) }
}

function listNamed(name: string): ListName | undefined {
  const whole = LIST_NAMES.find((list) => plainName(name) === list.toLowerCase())
  return whole ?? LIST_NAMES.find((list) => isNamedAfter(name, list))
}

function findSheet({ sheetNames }: TableFile, asked: string): string {
  const name =
    sheetNames.find((sheet) => sheet === asked) ??
    sheetNames.find((sheet) => sheet.toLowerCase() === asked.toLowerCase())
  if (name !== undefined) return name
  const known =
    sheetNames[0] === '' ? 'The file holds a single table.' : `The sheets are: ${sheetNames.join(', ')}.`
  throw new InputError(`There is no sheet "${asked}". ${known}`)
}

/** An empty sheet loses even to one with no header. */
function knownHeaders({ keys, rows }: Sheet, list: ListName): number {
  const recognise = headerRecogniser(list)
  const lines = keys
    ? [keys]
    : rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => cells.flatMap((cell) => cell?.text ?? []))
  return Math.max(
    -1,
    ...lines.map(
      (texts) =>
        texts.filter(
          (text) =>
            recognise(text) ??
            (keys && usualName(list, text)) ??
            (isTarget(list, 'rating') && isLooseName(text)),
        ).length,
    ),
  )
}
