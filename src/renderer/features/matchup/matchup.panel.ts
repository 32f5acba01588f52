import { Swords } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Screen } from '../../plugins/types'

export default {
  id: 'matchup',
  title: 'Matchup',
  icon: Swords,
  order: 10,
  component: defineAsyncComponent(() => import('./MatchupPanel.vue')),
} satisfies Screen
