import { WandSparkles } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { RailScreen } from '../../plugins/types'

export default {
  id: 'tune',
  title: 'Tune',
  icon: WandSparkles,
  job: 'Balance',
  help: 'tune',
  order: 45,
  component: defineAsyncComponent(() => import('./TuneScreen.vue')),
} satisfies RailScreen
