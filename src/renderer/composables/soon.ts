/** Keeps work that could stall the window from all falling into one task. */
import { shallowRef, type ShallowRef } from 'vue'

/** Takes each step in a task of its own, after any input and drawing that is waiting. */
export async function runInSteps<Result>(
  steps: Generator<void, Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (;;) {
    const step = await scheduler.postTask(() => steps.next(), { signal })
    if (step.done) return step.value
  }
}

/** Turns true in the next task. Mounting what it guards then does not add to the task under way. */
export function useSoon(): Readonly<ShallowRef<boolean>> {
  const isTime = shallowRef(false)
  void scheduler.postTask(() => (isTime.value = true))
  return isTime
}
