import type { SolveOptions } from '../core/combat/options'
import { memoize } from '../core/memo'
import type { ProjectDocument } from '../core/project/document'
import type { Reply } from '../ipc/wire'
import { digest } from '../storage/digest'

/** Lower goes first. */
export const PRIORITY = {
  interactive: 0,
  /** The selected cell's first result, which may be a sketch. */
  first: 1,
  sketch: 2,
  selected: 3,
  visibleCell: 4,
  visibleTier: 5,
  /** A sweep or a long job that the user asked for. */
  requested: 6,
  otherTier: 7,
  baseline: 8,
  /** Stale or cancelled: it is dropped. */
  unwanted: 9,
} as const

/** The standard error of a sketch: enough for a cell's colour, at a few hundred samples. */
const SKETCH_ERROR = 0.03

/** Null where a sketch would be no quicker than the result itself. */
export function sketchOptions(options: SolveOptions): SolveOptions | null {
  if (options.method === 'exact' || options.error >= SKETCH_ERROR) return null
  return { ...options, method: 'sampled', error: SKETCH_ERROR }
}

/** The sketches of the tier on show go before all its full results. */
export function sketchPriority(ofCell: number): number {
  if (ofCell === PRIORITY.selected) return PRIORITY.first
  return ofCell <= PRIORITY.visibleTier ? PRIORITY.sketch : ofCell
}

export interface PackedDocument {
  readonly key: string
  readonly text: string
}

/** Tasks that share one of these, by identity, may go to a worker as one batch. */
export interface Request {
  readonly job: string
  readonly documents: readonly PackedDocument[]
  readonly options: SolveOptions
  /** It holds its worker for seconds, so it never gets the last free one. */
  readonly isLong?: boolean
}

export interface Task {
  readonly request: Request
  readonly input: unknown
  /** Tasks of one lane go to the same worker where they can, since its caches already hold much of their work. */
  readonly lane: string | null
  /** Read when the task is queued, and again on each `Pool.review`. */
  priority(): number
  settle(reply: Reply): void
  progress?(progress: unknown): void
  /** How many workers have died with it in hand. */
  deaths?: number
}

const packed = new WeakMap<ProjectDocument, PackedDocument>()

export function pack(document: ProjectDocument): PackedDocument {
  return memoize(packed, document, () => {
    const text = JSON.stringify(document)
    return { key: digest(text), text }
  })
}
