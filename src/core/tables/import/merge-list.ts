/** Merges a table into a list, and lets the project's own checks judge every value that comes in. */
import type { Problem } from '../../problem'
import type { Json, ProjectDocument } from '../../project/document'
import { itemsOf } from '../../project/json'
import { resolveProject } from '../../project/resolve'
import { rowId } from '../../project/rows'
import { objectRows } from '../row-values'
import { rowName } from '../table'
import { splitTarget } from '../targets'
import { mergeRow, type MergedRow, type MergeRules, type RowMerge } from './merge-row'
import { describeCell, type ReadCell } from './read-record'
import type { Doubt } from './types'

export type Merged = RowMerge & MergedRow

export interface MergedList {
  readonly merged: readonly Merged[]
  /** The document with the rows that have no fault, and with any tier that they need. */
  readonly document: ProjectDocument
  readonly doubts: readonly Doubt[]
}

/** Dropping a bad cell can uncover a fault in another. After this many rounds the row itself goes. */
const CELL_ROUNDS = 3

export function mergeList(before: ProjectDocument, rows: readonly RowMerge[], rules: MergeRules): MergedList {
  const { list } = rules.source
  let known: Set<string> | undefined
  const isFresh = (problem: Problem): boolean =>
    !(known ??= new Set(resolveProject(before).problems.map(problemKey))).has(problemKey(problem))
  let merged = rows.map((row): Merged => ({ ...row, ...mergeRow(row, rules) }))

  for (let round = 1; ; round++) {
    const { document, positions, newTiers } = withRows(before, merged, rules)
    const fresh = document === before ? [] : resolveProject(document).problems.filter(isFresh)
    const errors = new Map<Merged, Problem[]>()
    const others: Doubt[] = []
    for (const problem of fresh) {
      const row = problem.path[0] === list ? positions.get(Number(problem.path[1])) : undefined
      if (row && problem.severity === 'error') errors.set(row, [...(errors.get(row) ?? []), problem])
      else if (row) others.push(warningOf(row, problem))
    }
    if (errors.size === 0) {
      const tierNotes = newTiers.map((tier) => ({
        message: `Tier ${tier} is new to the project: set its level.`,
      }))
      return { merged, document, doubts: [...others, ...tierNotes] }
    }
    merged = merged.map((row) => {
      const problems = errors.get(row)
      return problems ? withoutFaults(row, problems, rules, round >= CELL_ROUNDS) : row
    })
  }
}

function problemKey({ path, message }: Problem): string {
  return JSON.stringify([path, message])
}

function warningOf({ record }: Merged, { field, message }: Problem): Doubt {
  return {
    row: record.row.number,
    message: `${rowName(record.row)} "${record.name}"${field ? `, ${field}` : ''}: ${message}`,
  }
}

function withRows(
  before: ProjectDocument,
  merged: readonly Merged[],
  { source: { list } }: MergeRules,
): { document: ProjectDocument; positions: Map<number, Merged>; newTiers: number[] } {
  const rows = [...itemsOf(before[list])]
  const positions = new Map<number, Merged>()
  for (const entry of merged) {
    if (entry.fault || entry.row === entry.current) continue
    const position = entry.record.index ?? rows.length
    rows[position] = entry.row
    positions.set(position, entry)
  }
  if (positions.size === 0) return { document: before, positions, newTiers: [] }

  const tiers: readonly Json[] = itemsOf(before.tiers).length > 0 ? itemsOf(before.tiers) : [{ tier: 1 }]
  const had = new Set(objectRows({ tiers: [...tiers] }, 'tiers').map((tier) => rowId(tier, 'tiers')))
  const wanted =
    list === 'tiers'
      ? []
      : [...positions.values()].flatMap(({ row }) => (typeof row.tier === 'number' ? row.tier : []))
  const newTiers = [...new Set(wanted)].filter((tier) => !had.has(String(tier))).sort((a, b) => a - b)
  const addedTiers = newTiers.length > 0 ? { tiers: [...tiers, ...newTiers.map((tier) => ({ tier }))] } : {}
  return { document: { ...before, ...addedTiers, [list]: rows }, positions, newTiers }
}

function withoutFaults(
  row: Merged,
  problems: readonly Problem[],
  rules: MergeRules,
  isLastRound: boolean,
): Merged {
  const rejections = new Map<ReadCell, string>()
  const rowFaults: string[] = []
  for (const { path, field, message } of problems) {
    const reason = message.replace(/\.$/, '')
    const isAbout = ({ column }: ReadCell): boolean => {
      const [name, key] = splitTarget(column.target)
      return path[2] === name && (key === undefined || path[3] === undefined || path[3] === key)
    }
    const taken = row.taken.find(isAbout)
    const blank = row.cells.find(
      (cell) => isAbout(cell) && 'value' in cell.reading && cell.reading.value === null,
    )
    if (taken && taken !== blank && !isLastRound) rejections.set(taken, `cannot be used: ${reason}`)
    else if (blank)
      rowFaults.push(describeCell(rules.source, row.record.row.number, blank, `is empty. ${reason}`))
    else rowFaults.push(field ? `${field}: ${reason}` : reason)
  }
  const cells = row.cells.map((cell): ReadCell => {
    const fault = rejections.get(cell)
    return fault ? { ...cell, reading: { fault } } : cell
  })
  const again = mergeRow({ ...row, cells }, rules)
  const isHopeless = rejections.size === 0 || again.fault !== undefined
  return {
    ...row,
    cells,
    ...again,
    fault: isHopeless ? [again.fault ?? [], rowFaults].flat().join('; ') : undefined,
  }
}
