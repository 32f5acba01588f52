/** The heatmaps of a comparison: before, after and their difference, with one order and one scale. */
import { sumOf } from '../arithmetic'
import { figureOf, tierId, type BoardTier, type CellResult } from '../boards/cell'
import { reasonsInShort } from '../boards/sentences'
import { listOn, nounsOn, type Axis } from '../compare/axes'
import { hasMoved, movementOf } from '../compare/movement'
import { type Estimate, type Measure, measureInfo } from '../measures'
import type { Labelled, NameOf } from '../project/rows'
import { measureName } from '../wording/figures'
import { BEFORE_AND_AFTER } from './chart'
import { heatmapCellOf, type Endings } from './heatmap-cell'
import {
  fullText,
  heatmapScale,
  MAX_IN_VIEW,
  type Detail,
  type HeatmapCell,
  type HeatmapData,
} from './heatmap-data'

/** One version's tier. Both versions must have the same ids for the same items. */
export interface ComparedSide {
  readonly label: string
  readonly ids: Readonly<Record<Axis, ReadonlySet<string>>>
  /** True for a row that this version has in the tier, but that an error keeps from fighting. */
  isInError?(axis: Axis, id: string): boolean
  read(
    row: string,
    column: string,
  ): {
    readonly estimate: Estimate | null
    readonly state?: 'stale' | 'failed'
    readonly endings?: Endings
    readonly approximate?: readonly string[]
  }
}

export interface ComparedTier extends BoardTier {
  readonly before: ComparedSide
  readonly after: ComparedSide
  readonly measure: Measure
  readonly nameOf: NameOf
}

export type ComparisonHeatmaps = Readonly<Record<'before' | 'after' | 'delta', HeatmapData>>

/** One tier of a finished sweep, in the board's usual variant. */
export function sideOfSweep(
  { label, results }: { readonly label: string; readonly results: readonly CellResult[] },
  where: BoardTier,
  measure: Measure,
): ComparedSide {
  const own = results.filter((result) => tierId(result) === tierId(where))
  const cells = new Map(own.map((result) => [JSON.stringify([result.row, result.column]), result]))
  return {
    label,
    ids: { row: new Set(own.map(({ row }) => row)), column: new Set(own.map(({ column }) => column)) },
    read(row, column): ReturnType<ComparedSide['read']> {
      const result = cells.get(JSON.stringify([row, column]))
      return {
        estimate: result ? figureOf(result, measure) : null,
        endings: { win: result?.measures.win.value, draw: result?.measures.draw?.value },
        approximate: result?.approximate,
      }
    },
  }
}

function itemsOn({ board, before, after, nameOf }: ComparedTier, axis: Axis): Labelled[] {
  const [was, now] = [before.ids[axis], after.ids[axis]]
  return Array.from(new Set([...now, ...was]), (id) => {
    const [lacking, word] = was.has(id) ? [after, 'removed'] : [before, 'new']
    const why = lacking.isInError?.(axis, id) ? `in error ${lacking === after ? 'after' : 'before'}` : word
    const status = was.has(id) && now.has(id) ? '' : ` (${why})`
    return { id, name: nameOf(listOn(board, axis), id) + status }
  })
}

function fightsIn({ ids }: ComparedSide, row: string, column: string): boolean {
  return ids.row.has(row) && ids.column.has(column)
}

/** For a matchup that a version does not fight: whether only an error stands in its way. */
function failsIn(side: ComparedSide, row: string, column: string): boolean {
  const isMeant = (axis: Axis, id: string): boolean =>
    side.ids[axis].has(id) || side.isInError?.(axis, id) === true
  return isMeant('row', row) && isMeant('column', column)
}

/** Where there are too many to see at once, those that moved most come first. New and removed ones count as moved. */
function byMovement(items: Labelled[], cellsOf: (id: string) => HeatmapCell[]): Labelled[] {
  if (items.length <= MAX_IN_VIEW) return items
  const sizeOf = ({ value, state, label }: HeatmapCell): number =>
    label ? 1 : state === 'noise' ? 0 : Math.abs(value ?? 0)
  return items
    .map((item) => ({ item, moved: sumOf(cellsOf(item.id).map(sizeOf)) }))
    .sort((a, b) => b.moved - a.moved)
    .map(({ item }) => item)
}

export function comparisonHeatmaps(compared: ComparedTier): ComparisonHeatmaps {
  const { board, tier, before, after, measure, nameOf } = compared
  const tierName = nameOf('tiers', tier)

  function valueCell(side: ComparedSide, row: string, column: string): HeatmapCell {
    if (!fightsIn(side, row, column))
      return failsIn(side, row, column) ? { value: null, state: 'failed' } : { value: null }
    const { estimate, state, endings = {}, approximate } = side.read(row, column)
    return state === 'failed'
      ? { value: null, state }
      : { ...heatmapCellOf(measure, estimate, endings), ...(approximate && { isApproximate: true }), state }
  }

  function deltaCell(row: string, column: string): HeatmapCell {
    const [had, has] = [before, after].map((side) => fightsIn(side, row, column))
    if (had !== has && failsIn(had ? after : before, row, column)) return { value: null, state: 'failed' }
    if (!had || !has) return had === has ? { value: null } : { value: null, label: has ? 'new' : 'gone' }
    const [was, now] = [before.read(row, column), after.read(row, column)]
    const state = was.state === 'failed' ? was.state : (now.state ?? was.state)
    const [earlier, later] = [before, after].map((side) => valueCell(side, row, column))
    // A fight that became shorter by being lost did not become quicker.
    if (later.isLost && !state) return { ...later, value: null, atLeast: undefined }
    if (earlier.isLost && !state) return { value: null, label: 'won' }
    if (!was.estimate || !now.estimate) return { value: null, state }
    if ((earlier.atLeast || later.atLeast) && was.estimate.value !== now.estimate.value)
      return { value: null, state, label: 'limit' }
    const movement = movementOf(was.estimate, now.estimate)
    const value = hasMoved(movement) ? movement.after - movement.before : 0
    const caveat = (was.approximate ?? now.approximate) && { isApproximate: true }
    return { value, ...caveat, state: state ?? (movement.noise ? 'noise' : undefined) }
  }

  function details(row: string, column: string): Detail[] {
    const lines = [before, after].flatMap((side): Detail[] => {
      const cell = valueCell(side, row, column)
      if (cell.state === 'failed') return [[side.label, 'In error']]
      return cell.value === null && !cell.isLost
        ? []
        : [[side.label, fullText({ measure, shift: false }, cell)]]
    })
    const reasons = after.read(row, column).approximate ?? before.read(row, column).approximate
    if (reasons) lines.push(['Approximate', reasonsInShort(reasons)])
    return lines
  }

  const [allRows, allColumns] = [itemsOn(compared, 'row'), itemsOn(compared, 'column')]
  const rows = byMovement(allRows, (row) => allColumns.map(({ id }) => deltaCell(row, id)))
  const columns = byMovement(allColumns, (column) => allRows.map(({ id }) => deltaCell(id, column)))
  const valuesOf = (cell: HeatmapData['cell']): number[] =>
    rows.flatMap((row) =>
      columns.flatMap((column) => {
        const { value, state, isLost } = cell(row.id, column.id)
        return value === null || state === 'noise' || isLost ? [] : [value]
      }),
    )
  const [was, now] = [before, after].map((side) => valueCell.bind(null, side))
  const columnNoun = nounsOn(board, 'column').many
  const shared = { rowTitle: nounsOn(board, 'row').One, columnNoun, rows, columns, measure, details }
  const scale = heatmapScale({ measure, shift: false }, [...valuesOf(was), ...valuesOf(now)])
  const title = `${measureInfo(measure).label}, ${tierName}`
  const version = ({ label }: ComparedSide, name: string, cell: HeatmapData['cell']): HeatmapData => ({
    ...shared,
    title,
    subtitle: label,
    versions: [name],
    shift: false,
    scale,
    cell,
  })
  return {
    before: version(before, BEFORE_AND_AFTER[0], was),
    after: version(after, BEFORE_AND_AFTER[1], now),
    delta: {
      ...shared,
      title: `Change in ${measureName(measure)}, ${tierName}`,
      subtitle: `${before.label} → ${after.label}`,
      versions: BEFORE_AND_AFTER,
      shift: true,
      scale: heatmapScale({ measure, shift: true }, valuesOf(deltaCell)),
      cell: deltaCell,
    },
  }
}
