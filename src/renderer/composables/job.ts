import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { isCancelled, runJob, type CallOptions } from '../../ipc/client'
import type { Job } from '../../ipc/define'
import { WORKING, type DataSource } from '../../ipc/schemas'
import { usePreferences } from '../stores/preferences'
import { useProject } from '../stores/project'
import { messageOf } from '../stores/toasts'

/** Reactive, so read its fields where they are used rather than destructuring it. */
export interface Work<Output, Progress> {
  /** The last result. While `pending` it is out of date. */
  result: Output | null
  /** The last result that there was. It stays through a failure, and while there is nothing to do. */
  lastGood: Output | null
  progress: Progress | null
  pending: boolean
  error: string | null
  rerun(): void
}

/**
 * Runs `perform` now and whenever something that `request` reads changes, dropping the run before it.
 * A null request means that there is nothing to do.
 */
export function useLatest<Request, Output, Progress = never>(
  request: () => Request | null,
  perform: (request: Request, options: Required<CallOptions<Progress>>) => Promise<Output>,
): Work<Output, Progress> {
  const attempt = shallowRef(0)
  const work: Work<Output, Progress> = shallowReactive({
    result: null,
    lastGood: null,
    progress: null,
    pending: false,
    error: null,
    rerun(): void {
      attempt.value++
    },
  })

  async function start(asked: Request, signal: AbortSignal): Promise<void> {
    const update = (fields: Partial<Work<Output, Progress>>): void => {
      if (!signal.aborted) Object.assign(work, fields)
    }
    try {
      const result = await perform(asked, {
        signal,
        onProgress: (progress) => update({ progress, error: null }),
      })
      update({ result, lastGood: result, pending: false, error: null })
    } catch (error) {
      update(
        isCancelled(error) ? { pending: false } : { result: null, pending: false, error: messageOf(error) },
      )
    }
  }

  watch(
    [request, attempt],
    ([asked], _previous, onCleanup) => {
      Object.assign(work, { progress: null, pending: asked !== null })
      if (asked === null) return void Object.assign(work, { result: null, error: null })
      const controller = new AbortController()
      onCleanup(() => controller.abort())
      void start(asked, controller.signal)
    },
    { immediate: true },
  )
  return work
}

/** Reads, and so makes the caller depend on, all that a result for these sources depends on. */
export function versionOf(sources: readonly DataSource[]): unknown[] {
  const project = useProject()
  const documents = sources.map(({ kind }) => {
    if (kind === 'working') return project.document
    return kind === 'baseline' ? project.baseline : null
  })
  return [usePreferences().solving, ...documents]
}

/** Keeps a job's result up to date with its input, the data (by default the working data) and the method. */
export function useJob<Input, Output, Progress>(
  job: Job<Input, Output, Progress>,
  input: () => NoInfer<Input> | null,
  options: { readonly sources?: () => readonly DataSource[]; readonly background?: boolean } = {},
): Work<Output, Progress> {
  const request = computed(() => {
    const [asked, sources] = [input(), options.sources?.() ?? [WORKING]]
    return asked === null ? null : { asked, sources, version: versionOf(sources) }
  })
  return useLatest(
    () => request.value,
    ({ asked, sources }, call: CallOptions<Progress>) =>
      runJob(job, sources, asked, { ...call, background: options.background }),
  )
}
