import { computed, type ComputedRef } from 'vue'
import type { Path, Problem } from '../../../../core/problem'
import type { Change } from '../../../../core/project/document'
import { inspectJob } from '../../../../ipc/jobs/project'
import { runJob } from '../../../../ipc/client'
import { useLatest } from '../../../composables/job'
import { forEditors, startsWith, useFieldFacts } from './field-facts'

/** Half-typed text is usually faulty, so it is checked only once the typing pauses. */
const TYPING_PAUSE_MS = 250

/** The field's first problem: that of the text being typed, as the project would report it, or else of its value. */
export function useFault(
  path: () => Path,
  draft: () => readonly Change[] | null,
  refusal: () => string | null,
): ComputedRef<Problem | undefined> {
  const facts = useFieldFacts()
  const trial = useLatest(
    () => (draft()?.length ? draft() : null),
    async (changes, { signal }) => {
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS))
      if (signal.aborted) return []
      return (await runJob(inspectJob, [{ kind: 'working', changes }], undefined, { signal })).problems
    },
  )
  return computed(() => {
    const message = refusal()
    if (message) return { path: path(), severity: 'error', message }
    if (!draft()?.length) return facts.problemsAt(path()).at(0)
    return trial.pending
      ? undefined
      : trial.result?.map(forEditors).find((problem) => startsWith(problem.path, path()))
  })
}
