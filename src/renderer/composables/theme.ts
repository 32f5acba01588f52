import { usePreferredDark } from '@vueuse/core'
import { computed } from 'vue'
import { CHART_THEMES, type ChartTheme } from '../../core/charts/theme'

const dark = usePreferredDark()

/** The chart colours of the theme on screen. */
export const chartTheme = computed<ChartTheme>(() => CHART_THEMES[dark.value ? 'dark' : 'light'])
