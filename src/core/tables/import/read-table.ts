/** Works out what a table's rows and columns mean, before any row is matched with the project's. */
import type { ProjectDocument } from '../../project/document'
import { LISTS } from '../../project/fields'
import type { SavedReading } from '../saved-reading'
import { columnLetters, type TableFile } from '../table'
import { DAMAGE_ENDS } from '../targets'
import type { ChosenTable } from './choose-table'
import { mapColumns } from './columns'
import { readFill, type Fill } from './fill'
import { projectNames, type ProjectNames } from './project-names'
import type { Doubt, ReadingChoices, TableView } from './reading-types'
import { sheetView } from './sheet-view'
import { readLayout, toSource, type Source } from './source'
import { tableDoubts } from './table-doubts'

export interface ReadTable {
  readonly source: Source
  readonly names: ProjectNames
  readonly fill: Fill
  readonly view: TableView
  readonly notes: readonly Doubt[]
  /** What the saved mapping keeps, so that the table is read the same way next time. */
  readonly mapping: SavedReading
  /** Why no row can be read as things stand. */
  readonly refusal: string | undefined
}

export function readTable(
  document: ProjectDocument,
  file: TableFile,
  { list, sheet, saved, guesses }: ChosenTable,
  choices: ReadingChoices,
): ReadTable {
  const names = projectNames(document, list)
  const layout = readLayout(sheet, list, choices.headerRow, saved)
  const columns = mapColumns({ ...layout, list, saved, names, choices: choices.columns })
  const settings = {
    decimal: choices.decimal ?? saved?.decimal,
    encoding: choices.encoding ?? saved?.encoding,
    fill: choices.fill?.map(({ field, text }) => ({ field, text })) ?? saved?.fill,
  }
  const source = toSource(file, layout, list, columns, settings.decimal)
  const fill = readFill(document, source, names, settings.fill)
  const view = {
    ...sheetView(file, source, columns, names),
    decimal: settings.decimal,
    encoding: settings.encoding,
    fillable: fill.fillable,
    usesSavedMapping: saved !== undefined,
  }
  const notes = [...guesses, ...tableDoubts(source, columns)]
  const mapping = {
    headerRow: layout.headerRow,
    ...settings,
    columns: columns
      .filter(({ target, isChosen }) => target !== null || isChosen)
      .map(({ index, header, target }) => ({ column: columnLetters(index), header, as: target })),
  }
  return { source, names, fill, view, notes, mapping, refusal: refusalOf(source) }
}

function refusalOf(source: Source): string | undefined {
  const { list, sheet } = source
  if (source.rows.length === 0 && !source.headers.some(Boolean) && !sheet.keys)
    return 'The table has no rows.'
  const { idKey } = LISTS[list]
  if (
    source.rows.length > 0 &&
    !source.targets.has(idKey) &&
    (idKey === 'tier' || !source.targets.has('name'))
  ) {
    return `No column tells the rows apart. Choose the one that holds the ${idKey === 'id' ? 'name or the id' : 'tier'}.`
  }

  if (source.targets.has('damage') && DAMAGE_ENDS.filter((end) => source.targets.has(end)).length === 1) {
    return 'Beside a damage column, Min damage and Max damage go together. Choose both, or neither.'
  }

  return undefined
}
