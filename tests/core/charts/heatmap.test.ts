import { init } from 'echarts'
import { describe, expect, it } from 'vitest'
import { heatmapChart } from '../../../src/core/charts/heatmap'
import { cellText, heatmapScale, legendEnds, type HeatmapData } from '../../../src/core/charts/heatmap-data'
import { colorOf } from '../../../src/core/charts/scales'
import { sideBySideChart } from '../../../src/core/charts/side-by-side'
import { escapeHtml, wrapText } from '../../../src/core/charts/text'
import { CHART_THEMES } from '../../../src/core/charts/theme'

const AWKWARD = '<b>Épée</b> & {a|b} {c}'
const WIN = { measure: 'win', shift: false } as const
const theme = CHART_THEMES.light

function heatmap(rows: string[], columns: string[]): HeatmapData {
  const items = (names) => names.map((name, index) => ({ id: String(index), name }))
  return {
    ...WIN,
    title: 'Win rate',
    rowTitle: 'Weapon',
    rows: items(rows),
    columns: items(columns),
    scale: heatmapScale(WIN, []),
    cell: (row, column) => ({ value: ((Number(row) * 25 + Number(column) * 10) % 100) / 100 }),
  }
}

function svgOf(chart, size) {
  const drawing = init(null, null, { renderer: 'svg', ssr: true, ...size })
  drawing.setOption(chart.option({ theme, ...size }))
  const svg = drawing.renderToSVGString()
  drawing.dispose()
  return svg
}

describe('the heatmap chart', () => {
  const small = heatmap(['Knife', AWKWARD], ['Wolf', 'Bear'])

  it('draws each value in the colour that the screen gives it', () => {
    const svg = svgOf(heatmapChart(small), { width: 800, height: 400 })
    expect(svg).toContain('>35.0%<')
    expect(svg).toContain(`fill="${colorOf(0.35, small.scale, theme)}"`)
  })

  it('keeps a name as text, in labels and in tooltips', () => {
    const chart = heatmapChart(small)
    expect(svgOf(chart, { width: 800, height: 400 })).toContain(escapeHtml(AWKWARD))
    const { formatter } = chart.option({ theme, width: 800, height: 400 }).tooltip
    expect(formatter({ dataIndex: 2 })).toContain(`${escapeHtml(AWKWARD)} against Wolf`)
  })

  it('breaks the names of columns between words', () => {
    const chart = heatmapChart(heatmap(['Knife'], ['Ночная крыса', 'Carrion Crow', 'Ash Ox']))
    const svg = svgOf(chart, { width: 260, height: 200 })
    for (const line of ['Ночная', 'крыса', 'Carrion', 'Crow', 'Ash Ox']) expect(svg).toContain(`>${line}<`)
    expect(wrapText('最初のプレイテスト 2', 12, 60).join('\n')).toBe('最初のプレ\nイテスト 2')
  })

  it('names every row and column of a large tier at its least size', () => {
    const names = (count, word) => Array.from({ length: count }, (_, index) => `${word} number ${index}`)
    const large = heatmap(names(36, 'Weapon'), names(107, 'Young Dragon'))
    const chart = heatmapChart(large)
    const svg = svgOf(chart, chart.leastSize)
    const missing = [...large.rows, ...large.columns].filter(({ name }) => !svg.includes(`>${name}<`))
    expect(missing).toEqual([])
  })

  it('turns a few rows of many columns upright, with every value by its name', () => {
    const wide = heatmap(
      ['Pair', 'Trio'],
      Array.from({ length: 100 }, (_, at) => `Encounter ${at}`),
    )
    for (const chart of [heatmapChart(wide), sideBySideChart(wide, wide)]) {
      expect(chart.leastSize.width).toBeLessThanOrEqual(800)
      const { series } = chart.option({ theme, ...chart.leastSize })
      expect(series[0].data.map(({ value }) => value)).toContainEqual([1, 3, 0.55])
      expect(svgOf(chart, chart.leastSize)).toContain('>Encounter 99<')
    }
  })

  it('keeps the values with their names when rows and columns are left out', () => {
    const part = heatmapChart(small).parts.keep(new Set(['1']), new Set(['1']))
    expect(part.table()).toEqual({
      columns: ['Weapon', 'Bear'],
      rows: [[AWKWARD, { value: 0.35, text: '35.0%' }]],
    })
  })
})

describe('heatmap cells', () => {
  it('show as many digits as fit', () => {
    expect([30, 80].map((width) => cellText(WIN, { value: 0.5432 }, width))).toEqual(['54', '54.3%'])
    const shifts = [0.123, -0.021, 0].map((value) => cellText({ ...WIN, shift: true }, { value }, 36))
    expect(shifts).toEqual(['+12', '−2.1', '·'])
  })

  it('show no figure for a shift that could be luck', () => {
    expect(cellText({ ...WIN, shift: true }, { value: 0.012, state: 'noise' }, 80)).toBe('·')
  })

  it('are not washed out by one endless fight, and the legend says so', () => {
    const units = { measure: 'turnsToKill', shift: false } as const
    const scale = heatmapScale(units, [...Array(99).fill(7.5), 200])
    expect(legendEnds({ ...heatmap([], []), ...units, scale })).toEqual(['0 turns', '8+ turns'])
  })
})
