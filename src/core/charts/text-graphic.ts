import type { GraphicComponentOption } from 'echarts'
import { FONT_SIZE } from './style'
import type { ChartTheme } from './theme'

interface TextBox {
  readonly x: number
  readonly y: number
  /** Longer text is cut short. */
  readonly width: number
  readonly size?: number
  readonly bold?: boolean
  readonly color?: string
}

/** One line of free text in a chart, placed by its top left corner. */
export function textGraphic(theme: ChartTheme, text: string, placing: TextBox): GraphicComponentOption {
  const { x, y, width, size = FONT_SIZE, bold = false, color = theme.text } = placing
  const font = { fontFamily: theme.fontFamily, fontSize: size, fontWeight: bold ? 600 : 400 }
  return {
    type: 'text',
    silent: true,
    x,
    y,
    style: { text, fill: color, width, overflow: 'truncate', ...font },
  }
}
