import { TrendingUp } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Screen } from '../../plugins/types'

export default {
  id: 'levels',
  title: 'Levels',
  icon: TrendingUp,
  order: 76,
  component: defineAsyncComponent(() => import('./LevelsScreen.vue')),
} satisfies Screen
