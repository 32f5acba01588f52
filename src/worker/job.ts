import type { SolveOptions } from '../core/combat/options'
import type { Problem } from '../core/problem'
import type { FormulaValues } from '../core/project/cell-values'
import type { ProjectDocument } from '../core/project/document'
import type { Project } from '../core/project/resolved'
import type { Signature } from '../ipc/define'

export interface JobSource {
  readonly document: ProjectDocument
  readonly project: Project
  readonly problems: readonly Problem[]
  readonly values: FormulaValues
}

export interface JobContext<Progress> {
  /** In the order that the caller named them. */
  readonly sources: readonly JobSource[]
  /** That of the first source, for a job that has one. */
  readonly project: Project
  readonly options: SolveOptions
  readonly progress: (progress: Progress) => void
  /** Throws once the job is cancelled. Cheap enough to await on every turn of a long loop. */
  readonly checkpoint: () => Promise<void>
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
