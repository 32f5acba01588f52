/** Thrown where solving a fight exactly would pass a limit on memory or work. It is caught too often to carry a stack. */
export class TooLarge {}

export function unlessTooLarge<T>(work: () => T): T | null {
  try {
    return work()
  } catch (error) {
    if (error instanceof TooLarge) return null
    throw error
  }
}
