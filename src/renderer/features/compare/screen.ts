import { GitCompareArrows } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Screen } from '../../plugins/types'

export default {
  id: 'compare',
  title: 'Compare',
  icon: GitCompareArrows,
  order: 51,
  component: defineAsyncComponent(() => import('./CompareScreen.vue')),
} satisfies Screen
