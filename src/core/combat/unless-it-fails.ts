import { InputError } from '../problem'

/** For working ahead of the duel: a formula's fault only counts if a duel gets there. */
export function unlessItFails<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}
