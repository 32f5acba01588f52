/** The rows of nested data, once it is known what their columns hold. */
import { LISTS, type ListName } from '../../project/fields'
import { firstFew } from '../../wording/lists'
import { isEmpty, NAMED_BY_FILE, type Cell, type SheetRow } from '../table'
import type { SortedRows } from './not-data'
import { fieldNamed, isEssential, usualName } from './path-names'
import type { ProjectNames } from './project-names'
import type { Doubt, TableColumn } from './reading-types'
import { cellName, type Layout, type Source } from './source'

/** The first of these that has a column tells a folder's rows from its other files. */
const TELLING_TARGETS = [['health'], ['damage', 'damage.min', 'caliber'], ['rating', 'defense']]

const lacks = (cell: Cell | undefined): boolean => isEmpty(cell) || cell?.fault?.cause === 'unknown'

export function nestedRows(
  layout: Layout,
  list: ListName,
  columns: readonly TableColumn[],
  names: ProjectNames,
): SortedRows {
  const indexesOf = (targets: readonly string[]): number[] =>
    targets.flatMap((wanted) => columns.find(({ target }) => target === wanted)?.index ?? [])
  const naming = indexesOf(['name', LISTS[list].idKey])
  const telling = TELLING_TARGETS.map(indexesOf).find(({ length }) => length > 0)
  const moves = indexesOf(['moves']).at(0)
  const byFile = layout.headers.indexOf(NAMED_BY_FILE)

  const rows = layout.rows.map((row): SheetRow => {
    const isNameless = byFile >= 0 && naming.length > 0 && naming.every((index) => lacks(row.cells[index]))
    if (!isNameless && moves === undefined) return row
    const cells = [...row.cells]
    const label = cells[byFile]
    if (isNameless && label)
      for (const index of naming)
        cells[index] = index === naming[0] ? { ...label, locked: 'the row is named by its file' } : undefined
    if (moves !== undefined) cells[moves] = layout.sheet.nested?.movesAt(row.number, moves)
    return { ...row, cells }
  })
  // Where one script serves all gear, armor is a weapon with no damage, and a weapon is armor with no rating.
  const otherKind = isEssential(list, 'rating') ? 'damage' : isEssential(list, 'health') ? '' : 'rating'
  const telltales = layout.headers.flatMap((header, index) =>
    fieldNamed('enemies', usualName('enemies', header) ?? '') === otherKind ? index : [],
  )
  const isNone = (cells: SheetRow['cells'], index: number): boolean =>
    isEmpty(cells[index]) ||
    (cells[index]?.text === '0' && telltales.some((other) => Number(cells[other]?.text) > 0))
  const isOther = ({ file, cells }: SheetRow): boolean =>
    file !== undefined &&
    (telling?.every((index) => isNone(cells, index)) ?? false) &&
    !naming.some((index) => names.hasRow(cells[index]?.text ?? ''))
  return {
    rows: rows.filter((row) => !isOther(row)),
    skipped: rows
      .filter(isOther)
      .map(({ number, file = '' }) => ({ row: number, kind: 'other', text: file })),
  }
}

/** Only the references that a mapped column needs must lead somewhere. */
export function brokenReference(source: Source): string | undefined {
  for (const { number, cells } of source.rows) {
    const column = source.columns.find(({ index }) => cells[index]?.fault?.cause === 'broken')
    if (column) return `${cellName(source, number, column)} ${cells[column.index]?.fault?.message}.`
  }
  return undefined
}

/** What was skipped, and what was chosen that the user may want otherwise. */
export function nestedNotes({ sheet, skipped, columns, targets }: Source): Doubt[] {
  if (!sheet.nested) return []
  const others = skipped.flatMap(({ kind, text }) => (kind === 'other' ? text : []))
  const lacking = TELLING_TARGETS.flat()
    .find((target) => targets.has(target))
    ?.split('.')[0]
  const picked = columns.filter(
    ({ header, isChosen, style }) => !isChosen && !style.inDamage && header.includes('['),
  )
  const broken = sheet.nested.brokenReferences()
  const notes = [
    ...sheet.nested.notes,
    others.length > 0 && `Skipped, as they have no ${lacking}: ${firstFew(others)}.`,
    picked.length > 0 &&
      `Taken from the first of a list: ${picked.map(({ header, target }) => `${header} as ${target}`).join(', ')}.`,
    columns.some(({ target, isChosen }) => target === 'moves' && !isChosen) &&
      'Moves come before the usual attack, in their order. Say when each is chosen, as the files do not.',
    broken.length > 0 && `Not followed: ${firstFew(broken)}.`,
  ]
  return notes.flatMap((message) => (message ? { message } : []))
}
