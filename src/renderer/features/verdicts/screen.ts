import { Scale } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { RailScreen } from '../../plugins/types'

export default {
  id: 'verdicts',
  title: 'Verdicts',
  icon: Scale,
  job: 'Balance',
  help: 'find',
  order: 30,
  component: defineAsyncComponent(() => import('./VerdictsScreen.vue')),
} satisfies RailScreen
