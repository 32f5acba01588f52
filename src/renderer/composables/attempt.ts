import { shallowReactive } from 'vue'
import { isCancelled } from '../../ipc/client'
import { messageOf } from '../stores/toasts'

/** What a dialog's main button does. It runs once at a time, and keeps its failure for the dialog to show. */
export interface Attempt {
  busy: boolean
  error: string | null
  run(): Promise<void>
}

export function useAttempt(perform: () => Promise<unknown>, onFailure?: () => void): Attempt {
  const attempt: Attempt = shallowReactive({ busy: false, error: null, run })

  async function run(): Promise<void> {
    if (attempt.busy) return
    Object.assign(attempt, { busy: true, error: null })
    try {
      await perform()
    } catch (error) {
      if (!isCancelled(error)) attempt.error = messageOf(error)
      onFailure?.()
    }
    attempt.busy = false
  }

  return attempt
}
