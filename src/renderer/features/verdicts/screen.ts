import { Scale } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Screen } from '../../plugins/types'

export default {
  id: 'verdicts',
  title: 'Verdicts',
  icon: Scale,
  order: 30,
  component: defineAsyncComponent(() => import('./VerdictsScreen.vue')),
} satisfies Screen
