import type { Board } from '../../../core/boards/board'
import { DEFAULT_BOARD, variantIn } from '../../../core/boards/boards'
import type { Variant } from '../../../core/boards/cell'
import { nounsOf } from '../../../core/boards/nouns'
import { MAX_IN_VIEW } from '../../../core/charts/heatmap-data'
import { measureInfo, type Measure } from '../../../core/measures'
import type { ListName } from '../../../core/project/fields'
import type { NameOf } from '../../../core/project/rows'
import type { IdNow } from '../../composables/renames'
import type { TierItems } from './tier-items'

/** `spread` goes by how far apart an item's cells lie, and `against` by its cell in one row or column. */
export type Order = 'project' | 'name' | 'highest' | 'lowest' | 'spread' | { readonly against: string }

export interface HeatmapSettings {
  /** The board's own rows, or one of its choices. */
  readonly rows: ListName
  readonly measure: Measure
  /** For the board's own rows. */
  readonly variant: Variant
  /** For the rows of a choice: which of the board's rows each is fought with. */
  readonly across: 'best' | 'average' | { readonly id: string }
  /** Shows the change from the baseline in place of the value. */
  readonly shift: boolean
  readonly rowOrder: Order
  readonly columnOrder: Order
  readonly display: 'grid' | 'overview' | 'table'
}

export interface HeatmapFilters {
  readonly search: string
  readonly classes: readonly string[]
  readonly rowTags: readonly string[]
  readonly columnTags: readonly string[]
}

export const NO_FILTERS: HeatmapFilters = { search: '', classes: [], rowTags: [], columnTags: [] }

/**
 * Beside the editors the order is the project's, so that no row moves under an edit.
 * Where the columns do not all fit, the most varied come first, as the easiest would fill the screen with sure wins.
 * Battles have too few rows for that to tell much, so they then keep the project's order, in which the player meets them.
 */
export function defaultSettings(
  board: Board,
  compact: boolean,
  columnCount: number,
  measure: Measure,
): HeatmapSettings {
  const bestFirst = measureInfo(measure).better === 'higher' ? 'highest' : 'lowest'
  const orderOfMany = board.id === DEFAULT_BOARD ? 'spread' : 'project'
  return {
    rows: board.rows,
    measure,
    variant: board.usualVariant,
    across: 'best',
    shift: false,
    rowOrder: compact ? 'project' : bestFirst,
    columnOrder: compact ? 'project' : columnCount > MAX_IN_VIEW ? orderOfMany : bestFirst,
    display: 'grid',
  }
}

export function acrossLabel(board: Board, across: HeatmapSettings['across'], nameOf: NameOf): string {
  if (typeof across === 'object') return nameOf(board.rows, across.id)
  const { one, many } = nounsOf(board.rows)
  return across === 'best' ? `Best ${one}` : `All ${many} averaged`
}

/** The settings without any choice of an item that the tier lacks. */
export function fitToTier(board: Board, settings: HeatmapSettings, items: TierItems): HeatmapSettings {
  const { rows, variant, across } = settings
  const has = (list: string, id: string): boolean => items[list]?.includes(id) ?? false
  const needed: boolean[] = []
  variantIn(board.id, variant, (list, id) => {
    needed.push(has(list, id))
    return id
  })
  const fitOrder = (order: Order, list: string): Order =>
    typeof order === 'object' && !has(list, order.against) ? 'highest' : order
  return {
    ...settings,
    variant: needed.every(Boolean) ? variant : board.usualVariant,
    across: typeof across === 'object' && !has(board.rows, across.id) ? 'best' : across,
    rowOrder: fitOrder(settings.rowOrder, board.columns),
    columnOrder: fitOrder(settings.columnOrder, rows),
  }
}

/** The same choices, after rows were given other ids. */
export function settingsNow(
  board: Board,
  settings: Partial<HeatmapSettings>,
  idNow: IdNow,
): Partial<HeatmapSettings> {
  const { rows = board.rows, variant, across, rowOrder, columnOrder } = settings
  return {
    ...settings,
    ...(variant && { variant: variantIn(board.id, variant, idNow) }),
    ...(typeof across === 'object' && { across: { id: idNow(board.rows, across.id) } }),
    ...(typeof rowOrder === 'object' && { rowOrder: { against: idNow(board.columns, rowOrder.against) } }),
    ...(typeof columnOrder === 'object' && { columnOrder: { against: idNow(rows, columnOrder.against) } }),
  }
}

export type StoredSettings = Partial<HeatmapSettings & { armor: Variant; weapon: HeatmapSettings['across'] }>

/** A project may have remembered the variant as `armor`, and `across` as `weapon`. */
export function fromStored({ armor, weapon, ...settings }: StoredSettings): Partial<HeatmapSettings> {
  return { ...(armor && { variant: armor }), ...(weapon && { across: weapon }), ...settings }
}
