import { Table2 } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Screen } from '../../plugins/types'

export default {
  id: 'data',
  title: 'Data',
  icon: Table2,
  order: 20,
  component: defineAsyncComponent(() => import('./DataScreen.vue')),
} satisfies Screen
