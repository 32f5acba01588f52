/** The messages between the pool and a worker, which has one assignment at a time. */
import type { SolveOptions } from '../core/combat/options'
import type { Reply } from '../ipc/wire'

export interface Assignment {
  readonly type: 'run'
  readonly job: string
  /** By content key, with the JSON text only the first time that this worker needs it. */
  readonly documents: readonly { readonly key: string; readonly text?: string }[]
  /** Keys of documents that it may now drop. */
  readonly forget: readonly string[]
  readonly options: SolveOptions
  /** The job runs once for each, until its time slice is over. */
  readonly inputs: readonly unknown[]
}

export type ToWorker = Assignment | { readonly type: 'cancel' }

export type FromWorker =
  | { readonly type: 'progress'; readonly progress: unknown }
  /** Replies to the first inputs, at least one. The rest go back to the queue. */
  | { readonly type: 'done'; readonly replies: readonly Reply[] }
