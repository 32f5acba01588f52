import { computed, type ComputedRef, type Ref } from 'vue'
import { meanOfKnown } from '../../../core/arithmetic'
import type { Board } from '../../../core/boards/board'
import type { Cell } from '../../../core/boards/cell'
import { nounsOf } from '../../../core/boards/nouns'
import type { Labelled } from '../../../core/project/rows'
import { formatFigure } from '../../../core/wording/figures'
import { measureInfo } from '../../../core/measures'
import { meritOf, MOSTLY } from '../../../core/merit'
import { heatmapScale, cellText, valueLabel } from '../../../core/charts/heatmap-data'
import type { Detail, HeatmapCell, HeatmapData } from '../../../core/charts/heatmap-data'
import { BASELINE, WORKING } from '../../../ipc/schemas'
import { plugins } from '../../plugins/registry'
import { useProject } from '../../stores/project'
import { useResults } from '../../stores/results'
import { earlierId } from '../../stores/row-index'
import { useView, type CellFight } from '../../stores/view'
import { inOrder, searchAxes } from './arrange'
import { useSideCells, variantFor } from './live-cells'
import type { LiveReading } from './measured-tier'
import { readingDetails, shiftCell, valueCell } from './readings'
import { acrossLabel, type HeatmapFilters, type HeatmapSettings } from './settings'
import type { TierItems } from './tier-items'

/** How far the cells of a board of battles have come. */
export interface Precision {
  readonly cells: number
  /** Those that have no estimate yet, and those that have only a rough one. */
  readonly waiting: number
  readonly rough: number
  readonly approximate: number
  readonly largestError: number
}

export interface LiveHeatmap {
  readonly data: ComputedRef<HeatmapData>
  /** True while any cell is missing or out of date. */
  readonly solving: ComputedRef<boolean>
  readonly precision: ComputedRef<Precision | null>
  fightAt(row: string, column: string): CellFight
}

type Cells = ReadonlyMap<string, ReadonlyMap<string, HeatmapCell>>

const passes = (wanted: readonly string[], has: readonly (string | null)[]): boolean =>
  wanted.length === 0 || wanted.some((one) => has.includes(one))

/** The heatmap of the tier on screen, as the settings and filters have it. */
export function useLiveHeatmap(
  board: Board,
  settings: Readonly<Ref<HeatmapSettings>>,
  filters: Readonly<Ref<HeatmapFilters>>,
  items: Readonly<Ref<TierItems>>,
): LiveHeatmap {
  const [project, results, view] = [useProject(), useResults(), useView()]

  function itemsOf(list: string, tags: readonly string[] = [], classes: readonly string[] = []): Labelled[] {
    const rows = project.rows(list)
    return (items.value[list] ?? [])
      .filter(
        (id) => passes(classes, [rows.get(id)?.class ?? null]) && passes(tags, rows.get(id)?.tags ?? []),
      )
      .map((id) => ({ id, name: rows.get(id)?.name ?? id }))
  }
  const showsOwnRows = computed(() => settings.value.rows === board.rows)
  const boardRows = computed(() => itemsOf(board.rows, filters.value.rowTags, filters.value.classes))
  const axes = computed(() => {
    const rows =
      showsOwnRows.value || boardRows.value.length === 0 ? boardRows.value : itemsOf(settings.value.rows)
    return searchAxes(filters.value.search, [rows, itemsOf(board.columns, filters.value.columnTags)])
  })

  const scope = computed(() => ({
    tier: view.tier,
    boardRows: boardRows.value.map(({ id }) => id),
    choiceRows: items.value[settings.value.rows] ?? [],
  }))
  const now = useSideCells(board, settings, () => ({
    ...scope.value,
    source: WORKING,
    sweep: results.working,
    idOf: (_list, id) => id,
  }))
  const before = useSideCells(board, settings, () => {
    if (!settings.value.shift) return null
    const { document, baseline } = project
    return {
      ...scope.value,
      source: BASELINE,
      sweep: results.baseline,
      idOf: (list, id) => earlierId(document, baseline, list, id),
    }
  })

  const cells = computed<Cells>(() => {
    const [rows, columns] = axes.value
    const [working, baseline] = [now.value!, before.value]
    const { measure } = settings.value
    const baselinePlanned = baseline && results.baseline.plan.length > 0
    const cellAt = (row: string, column: string): HeatmapCell => {
      const reading = working.read(row, column)
      if (!baseline) return valueCell(measure, reading)
      return baselinePlanned
        ? shiftCell(measure, reading, baseline.read(row, column))
        : { value: null, state: 'stale' }
    }
    return new Map(rows.map((row) => [row.id, new Map(columns.map(({ id }) => [id, cellAt(row.id, id)]))]))
  })
  const allCells = computed(() => [...cells.value.values()].flatMap((row) => [...row.values()]))
  const solving = computed(() => allCells.value.some(({ state }) => state === 'stale'))
  const precision = computed((): Precision | null => {
    if (!board.isSketchedFirst) return null
    const [rows, columns] = axes.value
    const readings = rows.flatMap((row) => columns.map(({ id }) => now.value!.read(row.id, id)))
    const count = (test: (reading: LiveReading) => unknown): number => readings.filter(test).length
    return {
      cells: readings.length,
      waiting: count(({ stale }) => stale),
      rough: count(({ stale, isSketch }) => isSketch && !stale),
      approximate: count(({ result }) => result?.approximate),
      largestError: readings.reduce((most, { reading }) => Math.max(most, reading?.standardError ?? 0), 0),
    }
  })
  /**
   * What the order goes by. It waits for the last rough cell and then for the last sharp one,
   * so that rows do not jump about while results stream in.
   */
  const settled = computed<{ cells: Cells; roughFor?: string }>((previous = { cells: new Map() }) => {
    if (solving.value) return previous.roughFor ? { cells: previous.cells } : previous
    if (!precision.value?.rough) return { cells: cells.value }
    const roughFor = JSON.stringify([view.shown, settings.value, filters.value])
    return previous.roughFor === roughFor ? previous : { cells: cells.value, roughFor }
  })

  const ordered = computed(() => {
    const [rows, columns] = axes.value
    const { rowOrder, columnOrder, measure, shift } = settings.value
    const at = (row: string, column: string): number | null => {
      const { value = null, isLost } = settled.value.cells.get(row)?.get(column) ?? {}
      // It counts as longer than any fight that is won.
      return isLost && !shift ? -meritOf(measure, 0, 0) : value
    }
    const orderedRows = inOrder(rows, columns, rowOrder, at)
    // A roster in one order both ways has each fighter meet itself on the diagonal.
    const isRoster = board.rows === board.columns && columnOrder === rowOrder && typeof rowOrder === 'string'
    return {
      rows: orderedRows,
      columns: isRoster
        ? inOrder(columns, columns, rowOrder, at)
        : inOrder(columns, rows, columnOrder, (column, row) => at(row, column)),
    }
  })

  const cellBehind = (row: string, column: string): Cell => ({
    ...view.shown,
    row: now.value!.boardRowAt(row, column),
    column,
  })

  function details(row: string, column: string): Detail[] {
    const { measure, across } = settings.value
    const earlier = before.value?.read(row, column) ?? null
    const lines = readingDetails(board, measure, now.value!.read(row, column), earlier, project.nameOf)
    if (showsOwnRows.value || across !== 'best') return lines
    const best = project.nameOf(board.rows, cellBehind(row, column).row)
    return [[acrossLabel(board, across, project.nameOf), best], ...lines]
  }

  function conditions(): string {
    if (!showsOwnRows.value) return acrossLabel(board, settings.value.across, project.nameOf)
    const { variant } = settings.value
    return board.label?.(variant, project.nameOf) ?? `With ${board.describe(variant, project.nameOf)}`
  }

  const data = computed<HeatmapData>(() => {
    const { measure, shift, rows } = settings.value
    const [units, shown, grid] = [{ measure, shift }, view.shown, cells.value]
    const [rowNouns, columnNouns] = [rows, board.columns].map(nounsOf)
    const averageOf = (row: string): string => {
      const all = [...grid.get(row)!.values()]
      const won = all.filter(({ isLost }) => !isLost)
      const value = meanOfKnown(won.map((cell) => cell.value))
      const atLeast = won.find((cell) => cell.atLeast)?.atLeast
      const isSampled = won.some((cell) => cell.isSampled)
      return cellText(units, { value, atLeast, isSampled, isLost: won.length < all.length * MOSTLY }, 0)
    }
    const markers = plugins.cellMarkers.flatMap((source) => source() ?? [])
    const markOf = (row: string, column: string): string =>
      markers.flatMap((marker) => marker({ ...shown, row, column }) ?? []).join('\n')
    return {
      ...units,
      title: `${valueLabel(units)} by ${rowNouns.one} and ${rows === board.columns ? 'opponent' : columnNouns.one}`,
      subtitle: [project.name, view.tierPlan?.name, conditions()].filter(Boolean).join(' · '),
      rowTitle: rowNouns.One,
      columnNoun: columnNouns.many,
      rows: ordered.value.rows,
      columns: ordered.value.columns,
      scale: heatmapScale(
        units,
        allCells.value.flatMap(({ value, isLost }) => (value === null || isLost ? [] : value)),
      ),
      cell(row: string, column: string): HeatmapCell {
        const cell = grid.get(row)?.get(column) ?? { value: null }
        const mark = rows === board.rows && markOf(row, column)
        return mark ? { ...cell, mark } : cell
      },
      averageOf,
      details,
    }
  })

  function averageAt(row: string, column: string): CellFight['average'] {
    const { rows, variant, across, measure } = settings.value
    if ((showsOwnRows.value ? variant.kind : across) !== 'average') return null
    const { reading, stale } = now.value!.read(row, column)
    const over = showsOwnRows.value ? `all ${board.equipment}` : `the ${nounsOf(board.rows).many}`
    return {
      title: `${project.nameOf(rows, row)} against ${project.nameOf(board.columns, column)}`,
      label: `${measureInfo(measure).label}, averaged over ${over}`,
      text: reading && !stale ? formatFigure(measure, reading) : '…',
    }
  }

  function fightAt(row: string, column: string): CellFight {
    const cell = cellBehind(row, column)
    const variant = results.exactVariant(cell, variantFor(board, settings.value, row))
    return { cell, variant, average: averageAt(row, column) }
  }

  return { data, solving, precision, fightAt }
}
