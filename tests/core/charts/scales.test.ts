import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { colorOf, divergingScale, inkOn, luminance, sequentialScale } from '../../../src/core/charts/scales'
import { CHART_THEMES } from '../../../src/core/charts/theme'

const SHARE = { kind: 'sequential', min: 0, max: 1 } as const
const steps = Array.from({ length: 21 }, (_, step) => step / 20)

function contrast(a, b) {
  const [low, high] = [luminance(a), luminance(b)].sort((x, y) => x - y)
  return (high + 0.05) / (low + 0.05)
}

describe.each(Object.values(CHART_THEMES))('the $name theme', (theme) => {
  it('orders values by lightness alone, so that no colour vision is needed', () => {
    const standOut = steps.map((value) => contrast(colorOf(value, SHARE, theme), theme.background))
    expect(standOut).toEqual(standOut.toSorted((a, b) => a - b))
    expect(standOut.at(-1)).toBeGreaterThan(7)
  })

  it('keeps the text in every cell readable', () => {
    for (const scale of [SHARE, { ...SHARE, kind: 'diverging' } as const]) {
      for (let value = 0; value <= 1; value += 0.002) {
        const fill = colorOf(value, scale, theme)
        expect(contrast(fill, inkOn(fill))).toBeGreaterThanOrEqual(4.5)
      }
    }
  })

  it('gives values beyond the scale the colours of its ends', () => {
    expect(colorOf(-3, SHARE, theme)).toBe(theme.sequential[0])
    expect(colorOf(Infinity, SHARE, theme)).toBe(theme.sequential.at(-1))
  })
})

describe('scales', () => {
  it('cover their values with a round number, and waste little', () => {
    fc.assert(
      fc.property(fc.double({ min: 1e-3, max: 1e9, noNaN: true }), (value) => {
        const { max } = sequentialScale([value / 2, value])
        expect(max).toBeGreaterThanOrEqual(value * (1 - 1e-8))
        expect(max).toBeLessThanOrEqual(value * 1.5)
      }),
      { seed: 1 },
    )
  })

  it('centre a change on zero, and do not magnify a tiny one', () => {
    expect(divergingScale([-0.27, 0.02], 0.05)).toMatchObject({ min: -0.3, max: 0.3 })
    expect(divergingScale([0.0001], 0.05)).toMatchObject({ min: -0.05, max: 0.05 })
  })
})
