import { FlaskConical } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Screen } from '../../plugins/types'

export default {
  id: 'rules',
  title: 'Rules',
  icon: FlaskConical,
  order: 70,
  component: defineAsyncComponent(() => import('./RulesScreen.vue')),
} satisfies Screen
