import { Spline } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Screen } from '../../plugins/types'

export default {
  id: 'curves',
  title: 'Curves',
  icon: Spline,
  order: 74,
  component: defineAsyncComponent(() => import('./CurvesScreen.vue')),
} satisfies Screen
