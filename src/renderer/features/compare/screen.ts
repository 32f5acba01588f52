import { GitCompareArrows } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { RailScreen } from '../../plugins/types'

export default {
  id: 'compare',
  title: 'Compare',
  icon: GitCompareArrows,
  job: 'Publish',
  help: 'compare',
  order: 51,
  component: defineAsyncComponent(() => import('./CompareScreen.vue')),
} satisfies RailScreen
