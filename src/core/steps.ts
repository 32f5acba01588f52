/** Work that pauses now and then, so that its caller can give it up. */
export type Steps<Result> = Generator<void, Result>

export function finish<Result>(steps: Steps<Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value
}

/** `checkpoint` throws once the work is cancelled. */
export async function finishUnlessCancelled<Result>(
  steps: Steps<Result>,
  checkpoint: () => Promise<void>,
): Promise<Result> {
  for (;;) {
    await checkpoint()
    const step = steps.next()
    if (step.done) return step.value
  }
}

/** Works through the items one by one, and can be given up before each. */
export async function mapUnlessCancelled<Item, Result>(
  items: readonly Item[],
  checkpoint: () => Promise<void>,
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = []
  for (const item of items) {
    await checkpoint()
    results.push(work(item))
  }
  return results
}
