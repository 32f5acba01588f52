import { BookOpen, CircleHelp } from '@lucide/vue'
import { call } from '../../ipc/client'
import { openHelp, type HelpTopic } from '../../ipc/commands/help'
import { plugins } from '../plugins/registry'
import type { Action } from '../plugins/types'
import { useProject } from '../stores/project'
import { useView } from '../stores/view'

function topicOnShow(): HelpTopic {
  if (!useProject().current) return 'start'
  return plugins.screens.find(({ id }) => id === useView().screen)?.help ?? 'contents'
}

export default function helpActions(): Action[] {
  return [
    {
      id: 'help',
      title: 'Help for this screen',
      icon: CircleHelp,
      shortcut: 'F1',
      withoutProject: true,
      run: () => call(openHelp, topicOnShow()),
    },
    {
      id: 'manual',
      title: 'Open the manual',
      icon: BookOpen,
      withoutProject: true,
      run: () => call(openHelp, 'contents'),
    },
  ]
}
