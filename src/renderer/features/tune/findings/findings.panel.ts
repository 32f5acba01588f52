import { Lightbulb } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Screen } from '../../../plugins/types'
import { useFindings } from './store'

export default {
  id: 'findings',
  title: 'Findings',
  icon: Lightbulb,
  order: 20,
  component: defineAsyncComponent(() => import('./FindingsPanel.vue')),
  badge: () => useFindings().open.length,
} satisfies Screen
