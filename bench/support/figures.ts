export interface Figure {
  readonly label: string
  readonly measured: string
  readonly target?: { readonly text: string; readonly met: boolean }
}

type Unit = '×' | 's' | 'ms' | 'MB' | 'a second' | ''

function written(value: number, unit: Unit): string {
  const isTiny = value !== 0 && Math.abs(value) < 1e-4
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 }
  return `${isTiny ? value.toExponential(1) : value.toLocaleString('en', digits)} ${unit}`.trim()
}

export function figure(label: string, value: number, unit: Unit = ''): Figure {
  return { label, measured: written(value, unit) }
}

export function atLeast(label: string, value: number, least: number, unit: Unit = ''): Figure {
  return { ...figure(label, value, unit), target: { text: `≥ ${written(least, unit)}`, met: value >= least } }
}

export function atMost(label: string, value: number, most: number, unit: Unit = ''): Figure {
  return { ...figure(label, value, unit), target: { text: `≤ ${written(most, unit)}`, met: value <= most } }
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2
}
