import { FlaskConical } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { RailScreen } from '../../plugins/types'

export default {
  id: 'rules',
  title: 'Rules',
  icon: FlaskConical,
  job: 'Design',
  help: 'rules',
  order: 70,
  component: defineAsyncComponent(() => import('./RulesScreen.vue')),
} satisfies RailScreen
