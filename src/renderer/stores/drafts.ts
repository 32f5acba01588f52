/** What is being typed and is not yet in the project. */
import { onBeforeUnmount } from 'vue'

const commits = new Set<() => void>()
const underWay = new Set<Promise<unknown>>()

/** `commit` stores the component's draft, if it has one. It runs before a save, and when the component goes. */
export function useDraft(commit: () => void): void {
  commits.add(commit)
  onBeforeUnmount(() => {
    commits.delete(commit)
    commit()
  })
}

/** Has a save or a close wait for this write. */
export function awaitedBySave<Result>(write: Promise<Result>): Promise<Result> {
  const forget = (): boolean => underWay.delete(write)
  underWay.add(write)
  void write.then(forget, forget)
  return write
}

export function commitDrafts(): void {
  for (const commit of commits) commit()
}

/** Resolves once the main process has all that was typed. */
export async function flushDrafts(): Promise<void> {
  const focused = document.activeElement
  commitDrafts()
  // A plain box stores its text on being left.
  if (
    focused === document.activeElement &&
    focused instanceof HTMLElement &&
    focused.matches('input, textarea')
  ) {
    focused.blur()
    focused.focus({ preventScroll: true })
  }
  while (underWay.size > 0) await Promise.allSettled(underWay)
}
