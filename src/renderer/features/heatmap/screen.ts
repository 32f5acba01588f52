import { Grid3x3 } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { RailScreen } from '../../plugins/types'

// Nearly every project opens here, so it loads while the start screen shows.
const pane = import('./HeatmapPane.vue')

export default {
  id: 'heatmap',
  title: 'Heatmap',
  icon: Grid3x3,
  job: 'Balance',
  help: 'find',
  order: 10,
  component: defineAsyncComponent(() => pane),
} satisfies RailScreen
