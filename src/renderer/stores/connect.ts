import { call, listen } from '../../ipc/client'
import { menuChosen, noticeGiven, setScreens } from '../../ipc/commands/app'
import { draftsCommitted, draftsWanted, resendProject } from '../../ipc/commands/project'
import { runAction } from '../plugins/actions'
import { plugins } from '../plugins/registry'
import { commitDrafts, flushDrafts } from './drafts'
import { usePreferences } from './preferences'
import { useToasts } from './toasts'
import { watchTyping } from './typing'
import { useUiState } from './ui-state'
import { useView } from './view'

/** Starts every listener, and only then asks the main process for the present state. */
export async function connectStores(): Promise<void> {
  const toasts = useToasts()
  useView()
  watchTyping()
  listen(menuChosen, (action) => {
    if (action !== 'undo' && action !== 'redo') commitDrafts()
    runAction(action)
  })
  listen(draftsWanted, (request) => void flushDrafts().finally(() => call(draftsCommitted, request)))
  listen(noticeGiven, ({ severity, message }) =>
    severity === 'info' ? toasts.say(message) : toasts.fail(message),
  )
  const screens = plugins.screens.map(({ id, title }) => ({ id, label: title }))
  await Promise.all([usePreferences().load(), useUiState().load('app'), call(setScreens, screens)])
  await call(resendProject)
}
