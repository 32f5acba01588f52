import { MAX_IN_VIEW } from '../../../core/charts/heatmap-data'
import type { Measure } from '../../../core/measures'
import type { ArmorChoice } from '../../../core/boards/gear/detail'
import type { IdNow } from '../../composables/renames'

/** `spread` goes by how far apart an item's cells lie, and `against` by its cell in one row or column. */
export type Order = 'project' | 'name' | 'highest' | 'lowest' | 'spread' | { readonly against: string }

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

/**
 * Beside the editors the order is the project's, so that no row moves under an edit.
 * Of more enemies than are in view, the easiest would fill the screen with sure wins.
 */
export function defaultSettings(compact: boolean, enemyCount: number): HeatmapSettings {
  return {
    rows: 'weapons',
    measure: 'win',
    armor: { kind: 'best' },
    weapon: 'best',
    shift: false,
    rowOrder: compact ? 'project' : 'highest',
    columnOrder: compact ? 'project' : enemyCount > MAX_IN_VIEW ? 'spread' : 'highest',
    display: 'grid',
  }
}

/** The same choices, after rows were given other ids. */
export function settingsNow(settings: Partial<HeatmapSettings>, idNow: IdNow): Partial<HeatmapSettings> {
  const { rows = 'weapons', armor, weapon, rowOrder, columnOrder } = settings
  return {
    ...settings,
    ...(armor?.kind === 'pieces' && {
      armor: { ...armor, armor: armor.armor.map((id) => idNow('armor', id)) },
    }),
    ...(armor?.kind === 'class' && {
      armor: { ...armor, armorClass: idNow('armorClasses', armor.armorClass) },
    }),
    ...(typeof weapon === 'object' && { weapon: { id: idNow('weapons', weapon.id) } }),
    ...(typeof rowOrder === 'object' && { rowOrder: { against: idNow('enemies', rowOrder.against) } }),
    ...(typeof columnOrder === 'object' && { columnOrder: { against: idNow(rows, columnOrder.against) } }),
  }
}
