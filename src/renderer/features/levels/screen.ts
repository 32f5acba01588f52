import { TrendingUp } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { rowsOf } from '../../../core/project/rows'
import type { RailScreen } from '../../plugins/types'

export default {
  id: 'levels',
  title: 'Levels',
  icon: TrendingUp,
  job: 'Design',
  help: 'levels',
  isUsed: (doc) => rowsOf(doc, 'tiers').length > 1 || rowsOf(doc, 'curves').length > 0,
  order: 76,
  component: defineAsyncComponent(() => import('./LevelsScreen.vue')),
} satisfies RailScreen
