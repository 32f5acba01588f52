import { expect, it } from 'vitest'
import { comparisonHeatmaps } from '../../../src/core/charts/comparison'
import { cellColors, heatmapScale, legendEnds } from '../../../src/core/charts/heatmap-data'
import { CHART_THEMES } from '../../../src/core/charts/theme'
import { sensitivityChart } from '../../../src/core/charts/sensitivity'

function firstColumns(count) {
  const side = (wins) => ({
    label: '',
    ids: { row: new Set(['axe']), column: new Set(Array.from({ length: count }, (_, at) => `e${at}`)) },
    read: (_weapon, enemy) => ({ estimate: { value: wins[enemy] ?? 0.5, standardError: 0 } }),
  })
  const [before, after] = [side({}), side({ e7: 0.6, e9: 0.2 })]
  const { delta } = comparisonHeatmaps({
    before,
    after,
    board: 'gear',
    tier: 1,
    measure: 'win',
    nameOf: (_, id) => id,
  })
  return delta.columns.slice(0, 3).map(({ id }) => id)
}

it('keeps the project’s order where all is in view, and otherwise starts with what moved most', () => {
  expect(firstColumns(30)).toEqual(['e0', 'e1', 'e2'])
  expect(firstColumns(31)).toEqual(['e9', 'e7', 'e0'])
})

it('colours a shift by whom it helps', () => {
  const scaleOf = (measure) => heatmapScale({ measure, shift: true }, [0.2])
  const fill = (measure, value) => cellColors({ value }, scaleOf(measure), CHART_THEMES.light).fill
  expect(fill('loss', -0.2)).toBe(fill('win', 0.2))
  expect(legendEnds({ measure: 'loss', shift: true, scale: scaleOf('loss') })).toEqual(['+20 pts', '−20 pts'])
})

it('gives tiny shifts the digits that tell them apart', () => {
  const entry = { name: 'Axe damage', texts: { down: '4', now: '5', up: '6' }, down: -0.00004, up: 0.00001 }
  const chart = sensitivityChart(
    [entry],
    { board: 'gear', tier: 1, row: null, column: null, measure: 'win' },
    (_, id) => id,
  )
  expect(JSON.stringify(chart.table().rows)).toContain('−0.0040 pts')
})
