/** Any chart as a finished SVG picture. The app and the command line both draw with this. */
import latinFont from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline'
import type { Chart, ChartSize } from '../charts/chart'
import { escapeHtml, wrapText } from '../charts/text'
import { CHART_THEMES, type ChartTheme } from '../charts/theme'
import type { Picture, PictureSize, PictureStyle } from './picture-style'
import { plotSvg } from './plot'

const MARGIN = 24
const HEADING_GAP = 12
const MIN_PLOT: ChartSize = { width: 360, height: 220 }
/** Not the screen's list: ECharts remembers the widths that it has measured for each. */
const FONT_FAMILY = 'Inter, Arial, sans-serif'
const FONT_FACE = `@font-face{font-family:Inter;font-weight:100 900;src:url(${latinFont})}`
/** Control characters and half surrogates, which XML forbids even when escaped. */
const NOT_XML = /[^\P{Cc}\n]|[\p{Cs}\ufffe\uffff]/gu

interface Heading {
  readonly svg: string
  readonly height: number
}

function headingOf(title: string, subtitle: string, theme: ChartTheme, width: number): Heading {
  const styles = [
    { text: title, size: 19, weight: 600, fill: theme.text },
    { text: subtitle, size: 13, weight: 400, fill: theme.mutedText },
  ]
  let height = 0
  const lines = styles.flatMap(({ text, size, weight, fill }) =>
    wrapText(text, size, width).map((line) => {
      const baseline = MARGIN + height + size * 0.85
      height += Math.round(size * 1.35)
      return `<text x="${MARGIN}" y="${baseline}" font-size="${size}" font-weight="${weight}" fill="${fill}">${escapeHtml(line)}</text>`
    }),
  )
  return { svg: lines.join('\n'), height: height > 0 ? height + HEADING_GAP : 0 }
}

/** Text shrinks to its plain size before the picture grows. */
function zoomFor(size: PictureSize, needed: ChartSize): number {
  return Math.max(1, Math.min(size.zoom ?? 1, size.width / needed.width, size.height / needed.height))
}

export function drawPicture(chart: Chart, style: PictureStyle): Picture {
  const { size, title = chart.title, subtitle = chart.subtitle ?? '' } = style
  const theme = { ...CHART_THEMES[style.theme], fontFamily: FONT_FAMILY }
  const least = chart.leastSize ?? MIN_PLOT
  const leastWidth = Math.ceil(least.width) + 2 * MARGIN
  const narrowest = Math.max(leastWidth, size.width / (size.zoom ?? 1))
  const heading = headingOf(title, subtitle, theme, narrowest - 2 * MARGIN)
  const needed = { width: leastWidth, height: Math.ceil(least.height) + heading.height + 2 * MARGIN }

  const zoom = zoomFor(size, needed)
  const [width, height] = [Math.max(size.width, needed.width), Math.max(size.height, needed.height)]
  const plot = plotSvg(chart, {
    theme,
    width: Math.round(width / zoom) - 2 * MARGIN,
    height: Math.round(height / zoom) - 2 * MARGIN - heading.height,
  })
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="${FONT_FAMILY}">`,
    `<title>${escapeHtml(title || chart.title)}</title>`,
    `<style>${FONT_FACE}</style>`,
    style.transparent ? '' : `<rect width="${width}" height="${height}" fill="${theme.background}"/>`,
    `<g transform="scale(${zoom})">${heading.svg}`,
    `<g transform="translate(${MARGIN} ${MARGIN + heading.height})">${plot}</g></g></svg>\n`,
  ]
  const enlarged = width > size.width || height > size.height
  return { svg: svg.join('\n').replace(NOT_XML, ' '), width, height, enlarged }
}

/** For the `src` of an image. */
export function pictureUrl({ svg }: Picture): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`
}
