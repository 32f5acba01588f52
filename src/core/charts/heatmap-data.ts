/** A heatmap's content, which the grid on screen and the exported picture both draw. */
import { type Measure, isShare, measureInfo } from '../measures'
import type { Labelled } from '../project/rows'
import type { ChartTable } from './chart'
import {
  formatFixed,
  formatMeasureShift,
  formatNumber,
  formatPercent,
  formatSigned,
  unitOf,
} from '../wording/numbers'
import { formatFigure, formatLength, measureName } from '../wording/figures'
import { colorOf, divergingScale, inkOn, mix, sequentialScale, type ColorScale } from './scales'
import { tableCell } from './series'
import type { ChartTheme } from './theme'

export interface HeatmapCell {
  readonly value: number | null
  /** `stale` with no value is not solved yet. `noise` is a shift no larger than its sampling error. */
  readonly state?: 'stale' | 'failed' | 'noise'
  /** A short word in place of a missing value, such as "new". */
  readonly label?: string
  /** Why the cell is flagged. */
  readonly mark?: string
  /** It comes from sampling, so it never reads as exactly 0% or 100%. */
  readonly isSampled?: boolean
  /** The standard error of a rough estimate that is still being sharpened. */
  readonly roughTo?: number
  /** The game does more in this fight than is modelled. */
  readonly isApproximate?: boolean
  /** A length that the turn limit cut short. */
  readonly atLeast?: true
  /** A length of fights that are mostly not won. However short, it is not shown as quick. */
  readonly isLost?: boolean
  /** Its fights mostly run out of turns. */
  readonly isDrawn?: boolean
}

export type Detail = readonly [label: string, value: string]

export interface HeatmapData {
  readonly title: string
  readonly subtitle?: string
  /** Where the subtitle names versions: what an exported picture calls them. */
  readonly versions?: readonly string[]
  /** What a row is, such as "Weapon". */
  readonly rowTitle: string
  /** What the columns are, such as "enemies". */
  readonly columnNoun?: string
  readonly rows: readonly Labelled[]
  readonly columns: readonly Labelled[]
  readonly measure: Measure
  /** True where the values are changes in the measure. */
  readonly shift: boolean
  readonly scale: ColorScale
  cell(row: string, column: string): HeatmapCell
  /** Shown beside a row's name on screen. */
  averageOf?(row: string): string
  /** What a hover adds to the value. */
  details?(row: string, column: string): readonly Detail[]
}

/** A cell, by the ids of its row and column. */
export interface CellAddress {
  readonly row: string
  readonly column: string
}

type Units = Pick<HeatmapData, 'measure' | 'shift'>

/** About as many rows or columns as a screen or a picture for patch notes has room for. */
export const MAX_IN_VIEW = 30

export const APPROXIMATE_SIGN = '≈'

/** The share of cells that a scale of turns covers, so that a few endless fights do not wash out the rest. */
const COVERED = 0.95
/** A cell this wide holds a decimal and a unit. */
const ROOMY = 56
const STALE_FADE = 0.66

/** Chances to fall or draw are coloured up to the highest there is, but a tiny one is not made to look large. */
const LEAST_RISK = 0.1
/** Health left below this is a fight that is hardly won. */
const NEXT_TO_NONE = 0.05

/**
 * Health left gathers near the top, so its colours start at the quarter below most values.
 * The steps are coarse, so that an edit seldom recolours the cells that it did not touch.
 */
function costScale(rising: Float64Array): ColorScale {
  const won = rising.filter((value) => value >= NEXT_TO_NONE)
  const low = won[Math.floor((won.length - 1) * (1 - COVERED))] ?? 0
  const min = Math.min(3, Math.floor(low * 4)) / 4
  return { kind: 'sequential', min, max: 1, floored: rising[0] < min }
}

export function heatmapScale({ measure, shift }: Units, values: readonly number[]): ColorScale {
  if (shift) {
    const scale = divergingScale(values, isShare(measure) ? 0.05 : 1)
    // Where less is better the scale runs downwards, so that a gain keeps its colour.
    return measureInfo(measure).better === 'lower' ? { ...scale, min: scale.max, max: scale.min } : scale
  }
  if (measure === 'win' || measure === 'allStanding') return { kind: 'sequential', min: 0, max: 1 }
  const rising = Float64Array.from(values).sort()
  if (measure === 'healthLeft') return costScale(rising)
  if (isShare(measure)) return sequentialScale([Math.min(1, Math.max(LEAST_RISK, rising.at(-1) ?? 0))])
  const scale = sequentialScale([rising[Math.ceil((rising.length - 1) * COVERED)] ?? 0])
  return { ...scale, capped: rising[rising.length - 1] > scale.max }
}

/** Heatmaps that share a scale, with only these rows and columns. The scale tells nothing of the others. */
export function keepCells(
  maps: readonly HeatmapData[],
  rowIds: ReadonlySet<string>,
  columnIds: ReadonlySet<string>,
): HeatmapData[] {
  const [first] = maps
  const rows = first.rows.filter(({ id }) => rowIds.has(id))
  const columns = first.columns.filter(({ id }) => columnIds.has(id))
  if (rows.length === first.rows.length && columns.length === first.columns.length) return [...maps]
  const values = maps
    .flatMap((map) => rows.flatMap((row) => columns.map((column) => map.cell(row.id, column.id))))
    .flatMap(({ value, state, isLost }) => (value === null || state === 'noise' || isLost ? [] : [value]))
  const scale = heatmapScale(first, values)
  return maps.map((map) => ({ ...map, rows, columns, scale }))
}

export function valueLabel({ measure, shift }: Units): string {
  return shift ? `Change in ${measureName(measure)}` : measureInfo(measure).label
}

/** With its unit: "54.3%", "+2.0 pts". */
export function fullText(units: Units, cell: HeatmapCell): string {
  return figureText(units, cell) + (cell.isApproximate && cell.value !== null ? ', approximate' : '')
}

function figureText({ measure, shift }: Units, cell: HeatmapCell): string {
  const { value, state, label, isSampled, atLeast, isLost, isDrawn } = cell
  if (value !== null && shift)
    return formatMeasureShift(measure, value) + (state === 'noise' ? ' (within sampling error)' : '')
  if (state === 'failed') return 'Could not be solved'
  if (value === null && isLost) return isDrawn ? 'No win, mostly draws' : 'No win'
  if (value !== null) {
    const ending = isDrawn ? ', mostly draws' : isLost ? ', mostly lost' : ''
    return (
      (isShare(measure) ? formatPercent(value, 1, isSampled) : formatFigure(measure, { value, atLeast })) +
      ending
    )
  }
  return label ?? (state === 'stale' ? 'Not solved yet' : 'Does not apply')
}

/** What fits in a cell `width` pixels wide. */
export function cellText(units: Units, cell: HeatmapCell, width: number): string {
  const text = shortText(units, cell, width)
  if (cell.value === null) return text
  const [factor, digits] = isShare(units.measure) ? [100, 0] : [1, 1]
  const roughTo = cell.roughTo && Math.max(cell.roughTo * factor, 10 ** -digits)
  const error = roughTo && width >= 96 ? ` ± ${formatFixed(roughTo, digits)}` : ''
  if (!cell.isApproximate) return text + error
  // A narrow cell has room for one sign.
  return APPROXIMATE_SIGN + (width < ROOMY ? text.replace(/^[<>]/, '') : text) + error
}

function shortText(
  { measure, shift }: Units,
  { value, state, label, isSampled, atLeast, isLost, isDrawn, roughTo }: HeatmapCell,
  width: number,
): string {
  if (isDrawn && !atLeast) return 'draw'
  if (value === null) return state === 'failed' ? '!' : isLost ? 'lost' : (label ?? '')
  const number = isShare(measure) ? value * 100 : value
  const roomy = width >= ROOMY
  if (shift && (state === 'noise' || Math.abs(number) < 0.05)) return '·'
  if (shift) return formatSigned(number, roomy || Math.abs(number) < 9.95 ? 1 : 0)
  if (isShare(measure))
    return roomy
      ? formatPercent(value, roughTo ? 0 : 1, isSampled)
      : formatPercent(value, 0, isSampled).replace('%', '')
  const length = formatLength({ value, atLeast }, roomy || number < 9.95 ? 1 : 0)
  if (atLeast) return roomy ? length : length.replace('over ', '>')
  return isLost ? `(${length})` : length
}

export function cellColors(
  cell: HeatmapCell,
  scale: ColorScale,
  theme: ChartTheme,
): { fill: string; ink: string } {
  const unchanged = scale.kind === 'diverging' && cell.value === 0
  if (cell.value === null || cell.state === 'noise' || cell.isLost || cell.isDrawn || unchanged)
    return { fill: theme.blank, ink: theme.mutedText }
  const fill = colorOf(cell.value, scale, theme)
  if (cell.state === 'stale') return { fill: mix(fill, theme.background, STALE_FADE), ink: theme.text }
  return { fill, ink: inkOn(fill) }
}

/** The texts at the two ends of the legend. */
export function legendEnds({ measure, shift, scale }: HeatmapData): [low: string, high: string] {
  const [factor, unit] = isShare(measure) ? [100, shift ? ' pts' : '%'] : [1, unitOf(measure)]
  const [low, high] = [scale.min, scale.max].map(
    (end) => `${shift && end > 0 ? '+' : ''}${formatNumber(end * factor)}`,
  )
  return [`${scale.floored ? '≤' : ''}${low}${unit}`, `${high}${scale.capped ? '+' : ''}${unit}`]
}

export function cellDetails(data: HeatmapData, row: string, column: string): Detail[] {
  return [[valueLabel(data), fullText(data, data.cell(row, column))], ...(data.details?.(row, column) ?? [])]
}

export function heatmapTable(data: HeatmapData): ChartTable {
  return {
    columns: [data.rowTitle, ...data.columns.map(({ name }) => name)],
    rows: data.rows.map((row) => [
      row.name,
      ...data.columns.map((column) => {
        const cell = data.cell(row.id, column.id)
        return tableCell(cell.isLost ? null : cell.value, fullText(data, cell))
      }),
    ]),
  }
}
