import { expect, it, vi } from 'vitest'
import { drawInTurn } from '../../../src/renderer/features/heatmap/drawing-queue'

it('draws a small heatmap at once, and each row of a large one once over several frames', () => {
  const frames = []
  vi.stubGlobal('requestAnimationFrame', (callback) => frames.push(callback))
  const rows = Array.from({ length: 36 }, () => vi.fn())
  const timesDrawn = () => rows.map((draw) => draw.mock.calls.length)

  for (const draw of rows) drawInTurn(draw, 60)
  drawInTurn(rows[35], 60)
  expect(timesDrawn().filter(Boolean)).toHaveLength(4)

  while (frames.length > 0) frames.shift()()
  expect(timesDrawn()).toEqual(Array(36).fill(1))

  const small = vi.fn()
  for (let row = 0; row < 12; row++) drawInTurn(small, 12)
  expect(small).toHaveBeenCalledTimes(12)
  vi.unstubAllGlobals()
})
