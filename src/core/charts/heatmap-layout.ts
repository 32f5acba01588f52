import { memoize } from '../memo'
import type { Labelled } from '../project/rows'
import type { ChartSize } from './chart'
import type { HeatmapData } from './heatmap-data'
import { FONT_SIZE } from './style'
import { textWidth, widestText } from './text'

export interface HeatmapLayout {
  readonly labelWidth: number
  readonly headerHeight: number
  /** Room on the right for the last slanted names. */
  readonly overhang: number
  readonly cellWidth: number
  readonly cellHeight: number
  /** False where the columns are wide enough for level names. */
  readonly slanted: boolean
  /** The length at which a slanted name is cut short. */
  readonly nameLength: number
}

export interface LayoutLimits {
  readonly leastCell: ChartSize
  readonly mostCell: ChartSize
  readonly longestRowName: number
  readonly longestColumnName: number
  /** Beside each row's name. */
  readonly labelPadding: number
}

export const SLANT_DEGREES = 45
const SLANT = Math.SQRT1_2
const LEVEL_HEADER = 40

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value))

const widestNames = new WeakMap<readonly Labelled[], number>()

/** Measured once for each axis, which may have thousands of names and outlasts many results. */
export function widestName(items: readonly Labelled[]): number {
  return memoize(widestNames, items, () =>
    widestText(
      items.map(({ name }) => name),
      FONT_SIZE,
    ),
  )
}

function fitsOnTwoLines(name: string, width: number): boolean {
  if (textWidth(name, FONT_SIZE) <= width) return true
  const words = name.split(' ')
  return words.some(
    (_, at) => widestText([words.slice(0, at).join(' '), words.slice(at).join(' ')], FONT_SIZE) <= width,
  )
}

/** Cells as large as `room` allows, within the limits. */
export function layOutHeatmap(
  { rows, columns }: Pick<HeatmapData, 'rows' | 'columns'>,
  room: ChartSize,
  { leastCell, mostCell, ...limits }: LayoutLimits,
): HeatmapLayout {
  const columnNames = columns.map(({ name }) => name)
  const labelWidth = Math.min(limits.longestRowName, Math.max(48, widestName(rows))) + limits.labelPadding
  const widthWith = (overhang: number): number =>
    clamp((room.width - labelWidth - overhang) / columns.length, leastCell.width, mostCell.width)

  const slanted = !columnNames.every((name) => fitsOnTwoLines(name, widthWith(0) - 8))
  const nameLength = Math.min(limits.longestColumnName, widestName(columns))
  const narrowest = widthWith(nameLength * SLANT)
  const reaches = columnNames
    .toReversed()
    .map(
      (name, fromEnd) =>
        Math.min(nameLength, textWidth(name, FONT_SIZE)) * SLANT - (fromEnd + 0.5) * narrowest,
    )
  const overhang = slanted ? Math.ceil(Math.max(0, ...reaches.slice(0, 200)) + 8) : 0
  const headerHeight = slanted ? Math.ceil(nameLength * SLANT) + 20 : LEVEL_HEADER
  const cellHeight = clamp((room.height - headerHeight) / rows.length, leastCell.height, mostCell.height)
  return {
    labelWidth,
    headerHeight,
    overhang,
    cellWidth: widthWith(overhang),
    cellHeight,
    slanted,
    nameLength,
  }
}
