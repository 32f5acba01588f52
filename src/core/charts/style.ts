/** The parts of an ECharts option that every chart shares. */
import type { EChartsOption, LegendComponentOption, TooltipComponentOption } from 'echarts'
import { textWidth } from './text'
import type { ChartTheme } from './theme'

export const FONT_SIZE = 12

export function baseOption(theme: ChartTheme): EChartsOption {
  return {
    animation: false,
    backgroundColor: 'transparent',
    color: [...theme.series],
    textStyle: { fontFamily: theme.fontFamily, fontSize: FONT_SIZE, color: theme.text },
    grid: { left: 8, right: 16, top: 32, bottom: 8, outerBoundsMode: 'same', outerBoundsContain: 'all' },
  }
}

/** `htmlAt` describes the point with that index, through `tooltipHtml`. */
export function tooltipOf(
  theme: ChartTheme,
  trigger: 'item' | 'axis',
  htmlAt: (index: number) => string,
): TooltipComponentOption {
  return {
    trigger,
    formatter: (hovered) => htmlAt([hovered].flat()[0].dataIndex),
    confine: true,
    transitionDuration: 0,
    padding: [8, 10],
    backgroundColor: theme.background,
    borderColor: theme.axis,
    textStyle: { color: theme.text, fontFamily: theme.fontFamily, fontSize: FONT_SIZE },
  }
}

export function legendStyle(theme: ChartTheme): LegendComponentOption {
  return {
    top: 0,
    left: 4,
    icon: 'roundRect',
    itemWidth: 10,
    itemHeight: 10,
    itemGap: 14,
    inactiveColor: theme.axis,
    textStyle: { color: theme.mutedText, fontSize: FONT_SIZE },
  }
}

const LEGEND_ROW = 24

/** The height of a legend that wraps at `width`. `keyWidth` is what each entry takes beside its name. */
export function legendHeight(
  entries: readonly { readonly name: string }[],
  width: number,
  keyWidth: number,
): number {
  let [rows, used] = [1, 0]
  for (const { name } of entries) {
    const needed = textWidth(name, FONT_SIZE) + keyWidth
    if (used > 0 && used + needed > width) [rows, used] = [rows + 1, 0]
    used += needed
  }
  return rows * LEGEND_ROW
}

export interface AxisStyle {
  name?: string
  nameLocation: 'middle'
  nameGap: number
  nameTextStyle: { color: string }
  axisLine: { lineStyle: { color: string } }
  axisTick: { show: boolean }
  axisLabel: { color: string; hideOverlap: boolean; formatter?: (value: number | string) => string }
  splitLine: { lineStyle: { color: string } }
}

/** Spread it into an axis of any type: `{ type: 'value', ...axisStyle(theme, 'Turn') }`. */
export function axisStyle(theme: ChartTheme, name?: string, format?: (value: number) => string): AxisStyle {
  return {
    name,
    nameLocation: 'middle',
    nameGap: 28,
    nameTextStyle: { color: theme.mutedText },
    axisLine: { lineStyle: { color: theme.axis } },
    axisTick: { show: false },
    axisLabel: {
      color: theme.mutedText,
      hideOverlap: true,
      ...(format && { formatter: (value: number | string): string => format(Number(value)) }),
    },
    splitLine: { lineStyle: { color: theme.gridLine } },
  }
}

/** The longest that a row's label is drawn. */
export const WIDEST_NAME = 320

/** An upright axis with a row for each label, from the top. `style` overrides the labels' own. */
export function rowsAxis(theme: ChartTheme, labels: readonly string[], style: object = {}): object {
  return {
    type: 'category',
    inverse: true,
    ...axisStyle(theme),
    // By position, as two rows may have one label.
    data: [...labels.keys()],
    axisLabel: {
      color: theme.text,
      interval: 0,
      width: WIDEST_NAME,
      overflow: 'truncate',
      formatter: (row: string): string => labels[Number(row)],
      ...style,
    },
  }
}
