import { memoize } from '../memo'
import type { ChartTheme } from './theme'

export interface ColorScale {
  readonly kind: 'sequential' | 'diverging'
  readonly min: number
  readonly max: number
  /** True where some values lie above `max`, and take its colour. */
  readonly capped?: boolean
  /** Likewise for values below `min`. */
  readonly floored?: boolean
}

type Rgb = readonly number[]

const toRgb = (hex: string): Rgb => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16))
const toHex = (rgb: Rgb): string =>
  `#${rgb.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`

/** From 0 to a round number that covers the values. */
export function sequentialScale(values: readonly number[]): ColorScale {
  return { kind: 'sequential', min: 0, max: roundUp(largestSize(values) || 1) }
}

/** Centred on no change. `least` keeps a tiny shift from taking the strongest colour. */
export function divergingScale(values: readonly number[], least: number): ColorScale {
  const reach = roundUp(Math.max(least, largestSize(values)))
  return { kind: 'diverging', min: -reach, max: reach }
}

/** Finer than the eye can tell, and few enough to work out once. */
const SHADES = 480
const shadesByStops = new WeakMap<readonly string[], string[]>()
const inks = new Map<string, string>()

export function colorOf(value: number, scale: ColorScale, theme: ChartTheme): string {
  const stops = theme[scale.kind]
  const shades = memoize(shadesByStops, stops, () =>
    Array.from({ length: SHADES + 1 }, (_, shade) => colorAlong(stops, shade / SHADES)),
  )
  const share = Math.min(1, Math.max(0, (value - scale.min) / (scale.max - scale.min) || 0))
  return shades[Math.round(share * SHADES)]
}

function colorAlong(stops: readonly string[], share: number): string {
  const position = share * (stops.length - 1)
  const index = Math.min(stops.length - 2, Math.floor(position))
  return mix(stops[index], stops[index + 1], position - index)
}

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = toRgb(to)
  return toHex(toRgb(from).map((channel, i) => channel + (target[i] - channel) * share))
}

/** Black or white, whichever reads better: always a contrast of 4.5 or more. */
export function inkOn(background: string): string {
  return memoize(inks, background, () => (luminance(background) > 0.179 ? '#000000' : '#ffffff'))
}

/** Relative luminance, as WCAG defines it. */
export function luminance(color: string): number {
  const [red, green, blue] = toRgb(color).map((channel) => {
    const share = channel / 255
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4
  })
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

function largestSize(values: readonly number[]): number {
  return values.reduce((most, value) => (Number.isFinite(value) ? Math.max(most, Math.abs(value)) : most), 0)
}

function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value))
  const step = [1, 1.5, 2, 3, 4, 5, 6, 8].find((candidate) => candidate * unit >= value * (1 - 1e-9)) ?? 10
  return Number((step * unit).toPrecision(2))
}
