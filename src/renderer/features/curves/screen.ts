import { Spline } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { rowsOf } from '../../../core/project/rows'
import type { RailScreen } from '../../plugins/types'

export default {
  id: 'curves',
  title: 'Curves',
  icon: Spline,
  job: 'Design',
  help: 'curves',
  isUsed: (doc) => rowsOf(doc, 'curves').length > 0,
  order: 74,
  component: defineAsyncComponent(() => import('./CurvesScreen.vue')),
} satisfies RailScreen
