import type { Workplace } from '../core/boards/solving'
import type { FormulaValues } from '../core/project/cell-values'
import type { Project } from '../core/project/resolved'
import type { Game } from '../core/tune/changed-game'
import type { Signature } from '../ipc/define'

export interface JobSource extends Game {
  readonly values: FormulaValues
}

export interface JobContext<Progress> extends Workplace {
  /** In the order that the caller named them. */
  readonly sources: readonly JobSource[]
  /** That of the first source, for a job that has one. */
  readonly project: Project
  readonly progress: (progress: Progress) => void
}

export interface JobImplementation {
  readonly name: string
  readonly run: (input: unknown, context: JobContext<unknown>) => unknown
}

/** Each file in `jobs/` has a list of these as its default export. */
export function implement<Input, Output, Progress>(
  job: Signature<Input, Output, Progress>,
  run: (input: Input, context: JobContext<Progress>) => NoInfer<Output> | Promise<NoInfer<Output>>,
): JobImplementation {
  return { name: job.name, run: run as JobImplementation['run'] }
}
