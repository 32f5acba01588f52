import { Grid3x3 } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Screen } from '../../plugins/types'

export default {
  id: 'heatmap',
  title: 'Heatmap',
  icon: Grid3x3,
  order: 10,
  component: defineAsyncComponent(() => import('../../heatmap/HeatmapPane.vue')),
} satisfies Screen
