import { ScrollText } from '@lucide/vue'
import type { Action } from '../../plugins/types'
import { useView } from '../../stores/view'

export default function notesActions(): Action[] {
  return [
    {
      id: 'patchNotes',
      title: 'Write patch notes',
      icon: ScrollText,
      run: () => (useView().screen = 'notes'),
    },
  ]
}
