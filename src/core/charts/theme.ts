export type ThemeName = 'light' | 'dark'

export interface ChartTheme {
  readonly name: ThemeName
  readonly fontFamily: string
  readonly background: string
  readonly text: string
  readonly mutedText: string
  readonly axis: string
  readonly gridLine: string
  /** A cell with no value. */
  readonly blank: string
  readonly accent: string
  /** Blue and orange, which every kind of colour vision tells apart. */
  readonly gain: string
  readonly loss: string
  readonly neutral: string
  readonly series: readonly string[]
  /** Even steps from least to most. */
  readonly sequential: readonly string[]
  /** Even steps from loss, through no change, to gain. */
  readonly diverging: readonly string[]
}

const fontFamily = "'Inter Variable', Inter, sans-serif"

export const CHART_THEMES: Readonly<Record<ThemeName, ChartTheme>> = {
  light: {
    name: 'light',
    fontFamily,
    background: '#ffffff',
    text: '#1b1d23',
    mutedText: '#5c6270',
    axis: '#c6cad3',
    gridLine: '#eceef2',
    blank: '#f1f2f5',
    accent: '#4655d6',
    gain: '#2166b5',
    loss: '#c25a10',
    neutral: '#8b91a0',
    series: ['#4655d6', '#e08a1e', '#1b9aaa', '#b8509a', '#6d7482', '#7fb2f0', '#8a5a2b', '#c7b42a'],
    sequential: [
      '#f9f9ec',
      '#e7f3df',
      '#cdead7',
      '#acdcd3',
      '#88c8d4',
      '#63abd3',
      '#366fba',
      '#2f55a5',
      '#293d8a',
    ],
    diverging: ['#a8480a', '#e58f42', '#f8d5ae', '#f4f5f7', '#bcd8f0', '#62a1d8', '#1d5aa6'],
  },
  dark: {
    name: 'dark',
    fontFamily,
    background: '#17181d',
    text: '#e7e8ec',
    mutedText: '#a0a5b2',
    axis: '#434753',
    gridLine: '#25272e',
    blank: '#1f2127',
    accent: '#8f9bff',
    gain: '#6fb1f5',
    loss: '#f0a15a',
    neutral: '#7b8190',
    series: ['#8f9bff', '#f0a94a', '#45c2d0', '#dd86c2', '#a0a5b2', '#b9d7fb', '#c08d5c', '#e2d35c'],
    sequential: [
      '#1f2133',
      '#232c50',
      '#263b70',
      '#27518d',
      '#2a6ca3',
      '#479fba',
      '#67b8bd',
      '#8dcdc0',
      '#b9e2c6',
    ],
    diverging: ['#f5b06b', '#b86a26', '#5e3d24', '#24262d', '#26456a', '#3578bb', '#8ec4f8'],
  },
}
