/** What a user may choose about an exported picture. */
import type { ChartSize } from '../charts/chart'
import type { ThemeName } from '../charts/theme'

export interface PictureSize extends ChartSize {
  /** How much text is enlarged, while the chart has the room. */
  readonly zoom?: number
}

export const PICTURE_SIZES = {
  steam: { label: 'Steam', width: 800, height: 450 },
  discord: { label: 'Discord', width: 1200, height: 900, zoom: 1.6 },
  slides: { label: 'Slides', width: 1920, height: 1080, zoom: 2 },
} as const satisfies Record<string, PictureSize & { label: string }>

export type SizeName = keyof typeof PICTURE_SIZES

export const MAX_SCALE = 3

export interface PictureStyle {
  /** Default: the chart's own. Empty for none. */
  readonly title?: string
  readonly subtitle?: string
  readonly theme: ThemeName
  /** The theme then gives only the colour of the text. */
  readonly transparent?: boolean
  readonly size: PictureSize
}

export interface Picture extends ChartSize {
  readonly svg: string
  /** True where it is larger than was asked, so that every label can be read. */
  readonly enlarged: boolean
}
