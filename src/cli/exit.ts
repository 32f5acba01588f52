import { CommanderError } from 'commander'
import { InputError } from '../core/problem'
import { printMessage } from './output/print'

export const EXIT = { done: 0, goalFailed: 1, partlyDone: 1, badInput: 2, fault: 3 } as const

/** Says what went wrong and sets the exit status. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed its own message, or the help that was asked for.
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput
  } else if (error instanceof InputError) {
    printMessage('error', error.message)
    process.exitCode = EXIT.badInput
  } else {
    const { message, stack } = error instanceof Error ? error : new Error(String(error))
    const details = process.env.COUNTERWEIGHT_DEBUG
      ? stack
      : 'Set COUNTERWEIGHT_DEBUG=1 for details to report.'
    printMessage('error', `Counterweight itself failed: ${message}\n${details}`)
    process.exitCode = EXIT.fault
  }
}
