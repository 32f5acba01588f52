import { History } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Screen } from '../../plugins/types'

export default {
  id: 'snapshots',
  title: 'Snapshots',
  icon: History,
  order: 50,
  component: defineAsyncComponent(() => import('./SnapshotsScreen.vue')),
} satisfies Screen
