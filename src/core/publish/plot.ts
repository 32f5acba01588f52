/** A chart's plot as SVG elements, with no window or canvas. */
import { platformApi } from 'zrender/lib/core/platform.js'
import type { Chart, ChartFrame } from '../charts/chart'
import { init } from '../charts/echarts'
import { FONT_SIZE } from '../charts/style'
import { textWidth } from '../charts/text'

function measureText(text: string, font: string = ''): { width: number } {
  const size = Number(/([\d.]+)px/.exec(font)?.[1] ?? FONT_SIZE)
  // ECharts adds up single characters, so each must be measured without rounding.
  return { width: textWidth(text, size * 100) / 100 }
}

/** Leaves out the root, the hover styles and the instance's number, so that equal charts give equal text. */
function bare(svg: string): string {
  return svg
    .slice(svg.indexOf('>') + 1, svg.lastIndexOf('</svg>'))
    .replace(/<style[^]*?<\/style>/g, '')
    .replace(/ (class|ecmeta_\w+)="[^"]*"/g, '')
    .replace(/(id="|="url\(#)zr\d+/g, '$1plot')
}

export function plotSvg(chart: Chart, frame: ChartFrame): string {
  // ECharts would measure on a canvas in the app and guess in Node, and so lay out two different pictures.
  const usual = platformApi.measureText
  platformApi.measureText = measureText
  const drawing = init(null, null, { renderer: 'svg', ssr: true, width: frame.width, height: frame.height })
  try {
    drawing.setOption(chart.option(frame))
    return bare(drawing.renderToSVGString())
  } finally {
    drawing.dispose()
    platformApi.measureText = usual
  }
}
