/** Works out what a table's rows and columns mean, before any row is matched with the project's. */
import type { ProjectDocument } from '../../project/document'
import { fieldsOf, LISTS } from '../../project/fields'
import { isTiered } from '../../project/lists'
import type { SavedColumn, SavedReading } from '../saved-reading'
import { columnLetters, isEmpty, type TableFile } from '../table'
import { DAMAGE_ENDS, splitTarget, targetField } from '../targets'
import type { ChosenTable } from './choose-table'
import { mapColumns } from './columns'
import { decimalQuestion } from './decimal-mark'
import { readFill, type Fill } from './fill'
import { readLayout } from './layout'
import { mixUpQuestions, unreadStatNotes } from './mix-ups'
import { brokenReference, nestedNotes, nestedRows } from './nested-rows'
import { toSource } from './open-source'
import { withAllPaths } from './paths'
import { projectNames, type ProjectNames } from './project-names'
import type { Doubt, Question, ReadingChoices, TableColumn, TableView } from './reading-types'
import { foreignField } from './recognise'
import { judgeScale } from './scale'
import { sheetView } from './sheet-view'
import type { Source } from './source'
import { tableDoubts } from './table-doubts'

export interface ReadTable {
  readonly source: Source
  readonly names: ProjectNames
  readonly fill: Fill
  readonly view: TableView
  readonly notes: readonly Doubt[]
  /** What the saved mapping keeps, so that the table is read the same way next time. */
  readonly mapping: SavedReading
  /** Why no row can be read as things stand. While there are questions, it is the first of them. */
  readonly refusal: string | undefined
}

export function readTable(
  document: ProjectDocument,
  file: TableFile,
  { list, sheet, saved, guesses }: ChosenTable,
  choices: ReadingChoices,
): ReadTable {
  const names = projectNames(document, list)
  const layout = readLayout(withAllPaths(sheet, list, saved, choices), list, choices.headerRow, saved)
  const atFirst = mapColumns(layout, list, names, choices, saved)
  // A folder's other files must have no say in what the columns mean.
  const own = sheet.nested ? nestedRows(layout, list, atFirst.columns, names).rows : layout.rows
  const numbers = new Set(own.map(({ number }) => number))
  const rows = layout.rows.filter(({ number }) => numbers.has(number))
  const mapped =
    rows.length < layout.rows.length ? mapColumns({ ...layout, rows }, list, names, choices, saved) : atFirst
  const settings = {
    decimal: choices.decimal ?? saved?.decimal,
    encoding: choices.encoding ?? saved?.encoding,
    hiddenRows: (choices.hiddenRows ?? saved?.hiddenRows) || undefined,
    fill: choices.fill?.map(({ field, text }) => ({ field, text })) ?? saved?.fill,
  }
  const typeInDamage = saved?.columns.some(({ inDamage }) => inDamage) || undefined
  const open = (columns: readonly TableColumn[]): Source =>
    toSource(file, layout, list, columns, names, { ...settings, typeInDamage })

  const unscaled = open(mapped.columns)
  const verdicts = new Map(
    unscaled.columns
      .filter(({ scale, target }) => !scale && targetField(list, target).kind === 'number')
      .map((column) => [column.index, judgeScale(unscaled, column, names)]),
  )
  const columns = mapped.columns.map((column) => {
    const scale = verdicts.get(column.index)
    return typeof scale === 'string' ? { ...column, scale } : column
  })
  const source = columns.some((column, index) => column !== mapped.columns[index]) ? open(columns) : unscaled

  const fault = brokenReference(source) ?? tableFault(source, columns)
  const asked = [
    ...mapped.questions,
    ...mixUpQuestions(source, columns),
    decimalQuestion(source),
    ...verdicts.values(),
  ]
  const questions = fault ? [] : distinct(asked.filter((each): each is Question => typeof each === 'object'))
  const fill = readFill(document, source, names, settings.fill)
  const view = {
    ...sheetView(file, layout, source, columns, names),
    decimal: settings.decimal,
    encoding: settings.encoding,
    hiddenRows:
      settings.hiddenRows ?? (source.skipped.some(({ kind }) => kind === 'hidden') ? false : undefined),
    fillable: fill.fillable,
    usesSavedMapping: saved !== undefined,
    questions,
  }
  const notes = [
    ...guesses,
    ...mapped.notes,
    ...nestedNotes(source),
    ...unreadStatNotes(source, names),
    ...tableDoubts(source, columns, mapped.notes),
  ]
  const mapping = { headerRow: layout.headerRow, ...settings, columns: columnsToSave(source, columns) }
  return { source, names, fill, view, notes, mapping, refusal: fault ?? questions.at(0)?.message }
}

/** Columns that share an answer are asked about once. */
function distinct(questions: readonly Question[]): Question[] {
  const keys = questions.map(({ answers }) => JSON.stringify(answers[0].choices))
  return questions.filter((_, index) => keys.indexOf(keys[index]) === index)
}

/** Those with a field come in the order of the source's own. */
function columnsToSave(source: Source, columns: readonly TableColumn[]): SavedColumn[] {
  const toSave = ({ index, header, target, scale, isHidden }: TableColumn): SavedColumn => ({
    column: columnLetters(index),
    header,
    as: target,
    scale,
    hidden: isHidden || undefined,
  })
  return [
    ...columns.filter(({ target, isChosen }) => target !== null || isChosen).map(toSave),
    ...source.columns
      .filter(({ style }) => style.inDamage)
      .map((column) => ({ ...toSave(column), inDamage: true })),
  ]
}

function tableFault(source: Source, columns: readonly TableColumn[]): string | undefined {
  const { list, sheet, rows, targets } = source
  const { idKey } = LISTS[list]
  if (rows.length === 0 && !source.headers.some(Boolean) && !sheet.keys) return 'The table has no rows.'
  if (rows.length > 0 && !targets.has(idKey) && (idKey === 'tier' || !targets.has('name'))) {
    return `No column tells the rows apart. Choose the one that holds the ${idKey === 'id' ? 'name or the id' : 'tier'}.`
  }
  if (targets.has('damage') && DAMAGE_ENDS.filter((end) => targets.has(end)).length === 1) {
    return 'Beside a damage column, Min damage and Max damage go together. Choose both, or neither.'
  }

  return wrongList(source, columns)
}

/** Any table with names would pass for perks or classes, so one of fighters is told by the columns that they lack. */
function wrongList({ list, rows, targets }: Source, columns: readonly TableColumn[]): string | undefined {
  const common = new Set(fieldsOf('weaponClasses').map(({ key }) => key))
  const isOwn = (target: string): boolean =>
    target !== 'tier' && (!common.has(splitTarget(target)[0]) || target === 'mastery')
  const fights = isTiered(list)
  const foreign = columns.filter(
    ({ header, index }) => foreignField(list, header) && rows.some(({ cells }) => !isEmpty(cells[index])),
  )
  if (
    !fights &&
    foreign.length > 0 &&
    ![...targets].some(isOwn) &&
    !foreign.some(({ isChosen }) => isChosen)
  ) {
    const headers = foreign.map(({ header }) => `"${header}"`).join(', ')
    return `This is no table of ${LISTS[list].label.toLowerCase()}: they have no ${headers}. Choose another list, or say what those columns hold.`
  }
  return undefined
}
