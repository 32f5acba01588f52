/** What actually crosses between processes, under the typed commands, jobs and events. */
import { InputError, type Problem } from '../core/problem'

export interface WireError {
  readonly kind: 'input' | 'cancelled' | 'fault'
  readonly message: string
  readonly problems: readonly Problem[]
  readonly stack?: string
}

/** A reply may overtake its progress messages, so `progressSent` says how many to wait for. */
export type Reply =
  { readonly value: unknown; readonly progressSent?: number } | { readonly error: WireError }

/** What the preload script puts on `window.counterweight`: one function for each declared name, and no more. */
export interface Bridge {
  readonly commands: Readonly<Record<string, (ticket: number, input: unknown) => Promise<Reply>>>
  readonly events: Readonly<Record<string, (listener: (json: string) => void) => () => void>>
  cancel(ticket: number): void
  pathOf(file: File): string
  onProgress(listener: (ticket: number, progress: unknown) => void): void
}

export function cancelled(): DOMException {
  return new DOMException('Cancelled', 'AbortError')
}

export function isCancelled(error: unknown): boolean {
  return (error as Error | null)?.name === 'AbortError'
}

export function toWireError(error: unknown): WireError {
  if (error instanceof InputError) return { kind: 'input', message: error.message, problems: error.problems }
  const { message, stack } = error instanceof Error ? error : new Error(String(error))
  return { kind: isCancelled(error) ? 'cancelled' : 'fault', message, problems: [], stack }
}

export function fromWireError({ kind, message, problems, stack }: WireError): Error {
  if (kind === 'input') return new InputError(message, problems)
  return kind === 'cancelled' ? cancelled() : Object.assign(new Error(message), stack && { stack })
}
