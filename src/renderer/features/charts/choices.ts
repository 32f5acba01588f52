import type { ThemeName } from '../../../core/charts/theme'
import type { Choice } from '../../components/types'

export const THEME_CHOICES: readonly Choice<ThemeName>[] = [
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
]
