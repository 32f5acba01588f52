import type { SolveOptions } from '../core/combat/options'
import type { Command } from '../ipc/define'
import type { Workbench } from './workbench'

export interface HandlerContext<Progress> {
  readonly workbench: Workbench
  readonly progress: (progress: Progress) => void
  /**
   * What the runtime needs with every piece of work: the user's method, and a signal that is aborted when the
   * window cancels the call, reloads or crashes.
   */
  readonly run: { readonly options: SolveOptions; readonly signal: AbortSignal }
}

export interface Handler {
  readonly command: Command<unknown, unknown, unknown>
  readonly run: (input: unknown, context: HandlerContext<unknown>) => unknown
}

/** Each file in `handlers/` has a list of these as its default export. */
export function handle<Input, Output, Progress>(
  command: Command<Input, Output, Progress>,
  run: (input: Input, context: HandlerContext<Progress>) => NoInfer<Output> | Promise<NoInfer<Output>>,
): Handler {
  return { command, run: run as Handler['run'] }
}
