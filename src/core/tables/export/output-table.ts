/** A share whose number alone could mislead. A format that shows only numbers takes `share`. */
export interface QualifiedShare {
  readonly share: number
  /** A sampled 0 or 1 is not certain. */
  readonly isSampled: boolean
  readonly isMostlyDrawn?: boolean
}

export type OutputValue = string | number | QualifiedShare | null

export function qualified(value: number | QualifiedShare): QualifiedShare {
  return typeof value === 'number' ? { share: value, isSampled: false } : value
}

export interface OutputColumn {
  readonly title: string
  /** A `share` is shown as a percentage, and a `win` on the heatmap's colours as well. */
  readonly kind?: 'share' | 'win' | 'damage'
}

/** A table on its way out, before it has a file format. */
export interface OutputTable {
  readonly name: string
  readonly columns: readonly OutputColumn[]
  readonly rows: readonly (readonly OutputValue[])[]
}

export const EXPORT_FORMATS = ['csv', 'tsv', 'xlsx', 'json', 'html'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]
