import { ScrollText } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { RailScreen } from '../../plugins/types'

export default {
  id: 'notes',
  title: 'Notes',
  icon: ScrollText,
  job: 'Publish',
  help: 'publish',
  order: 60,
  component: defineAsyncComponent(() => import('./NotesScreen.vue')),
} satisfies RailScreen
