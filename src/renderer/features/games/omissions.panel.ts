import { CircleSlash } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Screen } from '../../plugins/types'
import { useGames } from './store'

export default {
  id: 'omissions',
  title: 'Not modelled',
  icon: CircleSlash,
  order: 30,
  component: defineAsyncComponent(() => import('./OmissionsPanel.vue')),
  badge: () => useGames().omissions.length,
  isUsed: () => useGames().omissions.length > 0,
} satisfies Screen
