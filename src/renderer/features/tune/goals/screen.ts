import { Target } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { RailScreen } from '../../../plugins/types'
import { useGoals } from './store'

export default {
  id: 'goals',
  title: 'Goals',
  icon: Target,
  job: 'Balance',
  help: 'goals',
  order: 40,
  component: defineAsyncComponent(() => import('./GoalsScreen.vue')),
  badge: () => useGoals().failed.length,
} satisfies RailScreen
