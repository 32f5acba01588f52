/** The heatmaps of a comparison: before, after and their difference, with one order and one scale. */
import { sumOf } from '../arithmetic'
import { type Estimate, type Measure, measureInfo } from '../measures'
import { hasMoved, movementOf } from '../compare/shifts'
import type { NameOf } from '../project/rows'
import type { PairResult } from '../boards/gear/detail'
import { BEFORE_AND_AFTER, type Labelled } from './chart'
import { formatMeasure, formatMeasureShift } from '../wording/numbers'
import { heatmapScale, MAX_IN_VIEW, type Detail, type HeatmapCell, type HeatmapData } from './heatmap-data'

/** One version's tier. Both versions must have the same ids for the same items. */
export interface ComparedSide {
  readonly label: string
  readonly weapons: readonly string[]
  readonly enemies: readonly string[]
  /** True for a row that this version has in the tier, but that an error keeps from fighting. */
  isInError?(list: 'weapons' | 'enemies', id: string): boolean
  read(
    weapon: string,
    enemy: string,
  ): { readonly estimate: Estimate | null; readonly state?: 'stale' | 'failed' }
}

export interface ComparedTier {
  readonly before: ComparedSide
  readonly after: ComparedSide
  readonly tierName: string
  readonly measure: Measure
  readonly nameOf: NameOf
}

export type ComparisonHeatmaps = Readonly<Record<'before' | 'after' | 'delta', HeatmapData>>

/** The win rates with the best armor, from a finished sweep. */
export function sideOfSweep(label: string, pairs: readonly PairResult[], tier: number): ComparedSide {
  const own = pairs.filter((pair) => pair.tier === tier)
  const cells = new Map(own.map(({ weapon, enemy, best }) => [JSON.stringify([weapon, enemy]), best]))
  return {
    label,
    weapons: [...new Set(own.map(({ weapon }) => weapon))],
    enemies: [...new Set(own.map(({ enemy }) => enemy))],
    read: (weapon, enemy) => ({ estimate: cells.get(JSON.stringify([weapon, enemy])) ?? null }),
  }
}

function axisOf({ before, after, nameOf }: ComparedTier, list: 'weapons' | 'enemies'): Labelled[] {
  const [was, now] = [new Set(before[list]), new Set(after[list])]
  return Array.from(new Set([...now, ...was]), (id) => {
    const [lacking, word] = was.has(id) ? [after, 'removed'] : [before, 'new']
    const why = lacking.isInError?.(list, id) ? `in error ${lacking === after ? 'after' : 'before'}` : word
    const status = was.has(id) && now.has(id) ? '' : ` (${why})`
    return { id, name: nameOf(list, id) + status }
  })
}

function fightsIn(side: ComparedSide): (weapon: string, enemy: string) => boolean {
  const [weapons, enemies] = [new Set(side.weapons), new Set(side.enemies)]
  return (weapon, enemy) => weapons.has(weapon) && enemies.has(enemy)
}

/** For a matchup that a version does not fight: whether only an error stands in its way. */
function failsIn(side: ComparedSide, weapon: string, enemy: string): boolean {
  const isMeant = (list: 'weapons' | 'enemies', id: string): boolean =>
    side.isInError?.(list, id) === true || side[list].includes(id)
  return side.isInError !== undefined && isMeant('weapons', weapon) && isMeant('enemies', enemy)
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
  const { before, after, tierName, measure } = compared
  const [fought, fights] = [fightsIn(before), fightsIn(after)]

  function valueCell(side: ComparedSide, weapon: string, enemy: string): HeatmapCell {
    if (!(side === before ? fought : fights)(weapon, enemy))
      return failsIn(side, weapon, enemy) ? { value: null, state: 'failed' } : { value: null }
    const { estimate, state } = side.read(weapon, enemy)
    return { value: estimate?.value ?? null, state }
  }

  function deltaCell(weapon: string, enemy: string): HeatmapCell {
    const [had, has] = [fought(weapon, enemy), fights(weapon, enemy)]
    if (had !== has && failsIn(had ? after : before, weapon, enemy)) return { value: null, state: 'failed' }
    if (!had || !has) return had === has ? { value: null } : { value: null, label: has ? 'new' : 'gone' }
    const [was, now] = [before.read(weapon, enemy), after.read(weapon, enemy)]
    const state = was.state === 'failed' ? was.state : (now.state ?? was.state)
    if (!was.estimate || !now.estimate) return { value: null, state }
    const movement = movementOf(was.estimate, now.estimate)
    const value = hasMoved(movement) ? movement.after - movement.before : 0
    return { value, state: state ?? (movement.noise ? 'noise' : undefined) }
  }

  function details(weapon: string, enemy: string): Detail[] {
    const lines = [before, after].flatMap((side): Detail[] => {
      const { value, state } = valueCell(side, weapon, enemy)
      if (state === 'failed') return [[side.label, 'In error']]
      return value === null ? [] : [[side.label, formatMeasure(measure, value)]]
    })
    const { value, state } = deltaCell(weapon, enemy)
    if (state !== 'noise' || value === null) return lines
    return [...lines, ['Sampled', `${formatMeasureShift(measure, value)} is within the noise`]]
  }

  const [weapons, enemies] = [axisOf(compared, 'weapons'), axisOf(compared, 'enemies')]
  const rows = byMovement(weapons, (weapon) => enemies.map(({ id }) => deltaCell(weapon, id)))
  const columns = byMovement(enemies, (enemy) => weapons.map(({ id }) => deltaCell(id, enemy)))
  const valuesOf = (cell: HeatmapData['cell']): number[] =>
    rows.flatMap((row) =>
      columns.flatMap((column) => {
        const { value, state } = cell(row.id, column.id)
        return value === null || state === 'noise' ? [] : [value]
      }),
    )
  const [was, now] = [before, after].map((side) => valueCell.bind(null, side))
  const shared = { rowTitle: 'Weapon', rows, columns, measure, details }
  const scale = heatmapScale({ measure, shift: false }, [...valuesOf(was), ...valuesOf(now)])
  const title = `${measureInfo(measure).label}, ${tierName}`
  return {
    before: {
      ...shared,
      title,
      subtitle: before.label,
      versions: BEFORE_AND_AFTER.slice(0, 1),
      shift: false,
      scale,
      cell: was,
    },
    after: {
      ...shared,
      title,
      subtitle: after.label,
      versions: BEFORE_AND_AFTER.slice(1),
      shift: false,
      scale,
      cell: now,
    },
    delta: {
      ...shared,
      title: `Change in ${measureInfo(measure).label.toLowerCase()}, ${tierName}`,
      subtitle: `${before.label} → ${after.label}`,
      versions: BEFORE_AND_AFTER,
      shift: true,
      scale: heatmapScale({ measure, shift: true }, valuesOf(deltaCell)),
      cell: deltaCell,
    },
  }
}
