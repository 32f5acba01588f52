import { History } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { RailScreen } from '../../plugins/types'

export default {
  id: 'snapshots',
  title: 'Snapshots',
  icon: History,
  job: 'Publish',
  help: 'compare',
  order: 50,
  component: defineAsyncComponent(() => import('./SnapshotsScreen.vue')),
} satisfies RailScreen
