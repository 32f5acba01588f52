import { fieldsOf, LISTS, type ListName } from '../../project/fields'
import { InputError } from '../../problem'
import { DAMAGE_ENDS, isTarget, plainTargets, targetField, targetLabel } from '../targets'
import type { SavedReading } from '../saved-reading'
import { columnLetters, NAMED_BY_FILE } from '../table'
import { fullName, plainName } from './aliases'
import { isLooseName, meaningAnswer, settleMeanings, type OpenColumn } from './meanings'
import { columnNames } from './path-names'
import type { ProjectNames } from './project-names'
import {
  byCells,
  foreignField,
  guessFromCells,
  headerRecogniser,
  numericShare,
  sampleCells,
  suitsCells,
} from './recognise'
import type { Doubt, Question, ReadingChoices, TableColumn } from './reading-types'
import { columnIndex, savedColumns } from './saved-columns'
import type { Layout } from './source'

export interface MappedColumns {
  readonly columns: readonly TableColumn[]
  readonly questions: readonly Question[]
  readonly notes: readonly Doubt[]
}

type Candidate = OpenColumn & { readonly target: string; readonly rank: number }

/** A hidden column gets a field only after every visible one has had its turn. */
const HIDDEN_RANK = 1000

/** The user's choices come first, then the saved mapping, then usual names; other number columns are custom stats. */
export function mapColumns(
  layout: Layout,
  list: ListName,
  names: ProjectNames,
  choices: ReadingChoices,
  saved: SavedReading | undefined,
): MappedColumns {
  const { headers, rows, sheet } = layout
  const targets = new Map<number, string | null>()
  const taken = new Map<string, number>()
  const assign = (index: number, target: string | null): void => {
    if (index < 0 || targets.has(index) || (target !== null && taken.has(target))) return
    targets.set(index, target)
    if (target !== null) taken.set(target, index)
  }
  const recognise = headerRecogniser(list)
  const isHidden = (index: number): boolean => sheet.hiddenColumns?.has(index) ?? false

  for (const { column, as } of choices.columns?.toReversed() ?? []) {
    const target = as === null ? null : recognise(as)?.target
    if (target === undefined) {
      throw new InputError(
        `"${as}" is not a field of ${list}. Use stats.NAME or one of: ${plainTargets(list).join(', ')}.`,
      )
    }
    assign(columnIndex(column, layout), target)
  }
  const earlier = savedColumns(layout, saved)
  for (const [index, { as }] of earlier) assign(index, as)
  const chosen = new Set(targets.keys())

  const samples = headers.map((header, index) => ({ index, header, cells: sampleCells(rows, index) }))
  const known = sheet.nested ? columnNames(list, samples, names, rows[0]?.file !== undefined) : headers
  const all = samples.map((column) => ({ ...column, header: known[column.index] }))
  if (!headers.some(Boolean)) {
    const shown = all.map(({ index, cells }) => (isHidden(index) ? [] : cells))
    for (const [index, target] of guessFromCells(list, shown)) assign(index, target)
  }
  const open = all.filter(({ index, header }) => !targets.has(index) && !names.isUnknownField(header))
  const visible = open.filter(({ index }) => !isHidden(index))
  const candidates = open.flatMap((column): Candidate | [] => {
    const found = byCells(list, recognise(column.header), column.cells, names)
    if (!found || !suitsCells(list, found, column.cells)) return []
    const { target, rank } = found
    if (rank > 0 && target.startsWith('resist.') && names.isStat(column.header)) return []
    if (!isHidden(column.index))
      return isLooseName(column.header) && rank > 0 && !isSpelledOut(column, target)
        ? []
        : { ...column, target, rank }
    const isNeeded = target === 'name' || targetField(list, target).required
    return isNeeded ? { ...column, target, rank: rank + HIDDEN_RANK } : []
  })
  // A lone "Max" column is more likely a stack size than half a damage range.
  const hasBothEnds = DAMAGE_ENDS.every(
    (end) => taken.has(end) || candidates.some(({ target }) => target === end),
  )
  const usable = candidates
    .filter(({ target }) => hasBothEnds || !DAMAGE_ENDS.includes(target))
    .sort((a, b) => a.rank - b.rank || Number(isQualified(a)) - Number(isQualified(b)))

  const clear = usable.filter(({ header, rank }) => !isLooseName(header) && rank < HIDDEN_RANK)
  const plain = new Map([
    ...clear.toReversed().map(({ target, index }) => [target, index] as const),
    ...taken,
  ])
  const meanings = settleMeanings(list, visible, plain, names)
  for (const [index, target] of meanings.targets) assign(index, target)
  for (const { index, target } of usable) assign(index, target)
  if (!taken.has('name') && !taken.has('id') && isTarget(list, 'name'))
    assign(sheet.nested ? headers.indexOf(NAMED_BY_FILE) : -1, 'name')
  const rivals = clear.flatMap((first) =>
    taken.get(first.target) === first.index ? (rivalQuestion(list, first, clear, headers) ?? []) : [],
  )

  const notes = [...meanings.notes]
  for (const { index, header, cells } of visible) {
    if (targets.has(index) || header === '') continue
    const foreign = foreignField(list, header)
    const stat = names.statTarget(header, index)
    const isKnown = names.isStat(header)
    const isStat =
      (isKnown || !foreign?.includes('.')) &&
      numericShare(cells, 'number') >= 0.5 &&
      isTarget(list, 'stats.x')
    if (isStat) assign(index, stat)
    if (foreign && !isKnown && cells.length > 0 && !fieldsOf(list).some(({ key }) => key === foreign)) {
      const outcome = isStat ? 'is kept as a custom stat, which no rule reads' : 'is not imported'
      notes.push({
        column: index,
        message: `The ${LISTS[list].label.toLowerCase()} list has no field "${foreign.split('.')[0]}", so column "${header}" ${outcome}.`,
      })
    }
  }

  const scales = new Map(choices.scales?.map(({ column, scale }) => [columnIndex(column, layout), scale]))
  const columns = headers.map((header, index): TableColumn => {
    const target = targets.get(index) ?? null
    const before = earlier.get(index)
    const scale = scales.get(index) ?? (before?.as === target ? before.scale : undefined)
    return { index, header, target, isChosen: chosen.has(index), scale, isHidden: isHidden(index) }
  })
  return { columns, notes, questions: [...meanings.questions, ...rivals] }
}

function isSpelledOut({ header }: OpenColumn, target: string): boolean {
  return target === 'defense' && plainName(header) === 'defence'
}

function isQualified({ header }: OpenColumn): boolean {
  return fullName(header) !== plainName(header)
}

/** Two columns with as good a claim to one field, such as `HP (Normal)` and `HP (Hard)`. */
function rivalQuestion(
  list: ListName,
  first: Candidate,
  all: readonly Candidate[],
  headers: readonly string[],
): Question | undefined {
  const textOf = ({ cells }: Candidate): string => cells.map(({ text }) => text.trim()).join('\n')
  const rivals = all.filter(
    (other) =>
      other.target === first.target &&
      (first.target === 'health' || plainName(other.header) === plainName(first.header)) &&
      isQualified(other) === isQualified(first) &&
      (other === first || (other.cells.length > 0 && textOf(other) !== textOf(first))),
  )
  if (rivals.length < 2 || !['number', 'damage'].includes(targetField(list, first.target).kind))
    return undefined
  const labels = rivals.map(({ index }) => `${columnLetters(index)} (${headers[index]})`)
  return {
    about: 'meaning',
    column: first.index,
    message: `Columns ${labels.join(' and ')} could each be the field "${targetLabel(list, first.target)}".`,
    answers: rivals.map(({ index }, position) =>
      meaningAnswer(`Use column ${labels[position]}`, index, first.target),
    ),
  }
}
