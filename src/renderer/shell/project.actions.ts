import { FolderSearch, Pause, Pin, PinOff, Play, Redo2, Save, Undo2, X } from '@lucide/vue'
import { call } from '../../ipc/client'
import {
  closeProject,
  pinBaseline,
  redo,
  revealProject,
  saveProjectAs,
  undo,
} from '../../ipc/commands/project'
import { cancelSweep, resumeSweep } from '../../ipc/commands/results'
import { WORKING } from '../../ipc/schemas'
import type { Action } from '../plugins/types'
import { useProject } from '../stores/project'
import { useResults } from '../stores/results'
import { useToasts } from '../stores/toasts'
import { stepTyping } from '../stores/typing'

/** In a text field the keys undo the typing first, and behind a dialog that hides the edits they do nothing. */
function step(direction: 'undo' | 'redo'): void {
  const focused = document.activeElement
  if (stepTyping(direction)) return
  if (useProject().current && !focused?.closest('.dialog:not([data-undoable]), .palette'))
    void call(direction === 'undo' ? undo : redo)
}

function history(): Action[] {
  const { undoLabel, redoLabel } = useProject().current ?? {}
  const keys = { unlisted: true, withoutProject: true }
  return [
    { ...keys, id: 'undo', title: 'Undo', shortcut: 'Mod+Z', run: () => step('undo') },
    { ...keys, id: 'redo', title: 'Redo', shortcut: 'Mod+Shift+Z', run: () => step('redo') },
    { ...keys, id: 'redoAgain', title: 'Redo', shortcut: 'Mod+Y', run: () => step('redo') },
    { id: 'undoEdit', title: `Undo ${undoLabel}`, icon: Undo2, disabled: !undoLabel, run: () => call(undo) },
    { id: 'redoEdit', title: `Redo ${redoLabel}`, icon: Redo2, disabled: !redoLabel, run: () => call(redo) },
  ]
}

async function pin(source: typeof WORKING | null): Promise<void> {
  await call(pinBaseline, { source })
  useToasts().say(`Changes are now measured from the data as it ${source ? 'is now' : 'was opened'}.`)
}

export default function projectActions(): Action[] {
  const { state } = useResults().progress
  return [
    ...history(),
    { id: 'pinBaseline', title: 'Pin the present data as the baseline', icon: Pin, run: () => pin(WORKING) },
    {
      id: 'resetBaseline',
      title: 'Reset the baseline to the project as opened',
      icon: PinOff,
      run: () => pin(null),
    },
    {
      id: 'cancelSweep',
      title: 'Cancel solving',
      icon: Pause,
      disabled: state !== 'running',
      run: () => call(cancelSweep),
    },
    {
      id: 'resumeSweep',
      title: 'Resume solving',
      icon: Play,
      disabled: state !== 'cancelled',
      run: () => call(resumeSweep),
    },
    { id: 'saveAs', title: 'Save as…', icon: Save, shortcut: 'Mod+Shift+S', run: () => call(saveProjectAs) },
    { id: 'reveal', title: 'Show the project’s folder', icon: FolderSearch, run: () => call(revealProject) },
    { id: 'close', title: 'Close the project', shortcut: 'Mod+W', icon: X, run: () => call(closeProject) },
  ]
}
