import type { Measure } from '../../core/combat/options'
import type { ArmorChoice } from '../../core/sweep/results'

/** `against` orders by the cells of one row or column of the other axis. */
export type Order = 'project' | 'name' | 'highest' | 'lowest' | { readonly against: string }

export interface HeatmapSettings {
  readonly rows: 'weapons' | 'armorClasses'
  readonly measure: Measure
  /** For rows of weapons. */
  readonly armor: ArmorChoice
  /** For rows of armor classes. */
  readonly weapon: 'best' | 'average' | { readonly id: string }
  /** Shows the change from the baseline in place of the value. */
  readonly shift: boolean
  readonly rowOrder: Order
  readonly columnOrder: Order
  readonly display: 'grid' | 'overview' | 'table'
}

export interface HeatmapFilters {
  readonly search: string
  readonly classes: readonly string[]
  readonly weaponTags: readonly string[]
  readonly enemyTags: readonly string[]
}

export const NO_FILTERS: HeatmapFilters = { search: '', classes: [], weaponTags: [], enemyTags: [] }

/** Beside the editors the order is the project's, so that no row moves under an edit. */
export function defaultSettings(compact: boolean): HeatmapSettings {
  const order = compact ? 'project' : 'highest'
  return {
    rows: 'weapons',
    measure: 'win',
    armor: { kind: 'best' },
    weapon: 'best',
    shift: false,
    rowOrder: order,
    columnOrder: order,
    display: 'grid',
  }
}
