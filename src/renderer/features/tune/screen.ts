import { WandSparkles } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Screen } from '../../plugins/types'

export default {
  id: 'tune',
  title: 'Tune',
  icon: WandSparkles,
  order: 45,
  component: defineAsyncComponent(() => import('./TuneScreen.vue')),
} satisfies Screen
