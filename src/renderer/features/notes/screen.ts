import { ScrollText } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Screen } from '../../plugins/types'

export default {
  id: 'notes',
  title: 'Notes',
  icon: ScrollText,
  order: 60,
  component: defineAsyncComponent(() => import('./NotesScreen.vue')),
} satisfies Screen
