import { computed, ref } from 'vue'
import { CHART_THEMES, type ChartTheme } from '../../core/charts/theme'

const darkQuery = matchMedia('(prefers-color-scheme: dark)')
const dark = ref(darkQuery.matches)
darkQuery.addEventListener('change', ({ matches }) => (dark.value = matches))

/** The chart colours of the theme on screen. */
export const chartTheme = computed<ChartTheme>(() => CHART_THEMES[dark.value ? 'dark' : 'light'])
