import { Table2 } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { RailScreen } from '../../plugins/types'

export default {
  id: 'data',
  title: 'Data',
  icon: Table2,
  job: 'Balance',
  help: 'editing',
  order: 20,
  component: defineAsyncComponent(() => import('./DataScreen.vue')),
} satisfies RailScreen
