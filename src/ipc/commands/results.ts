import { z } from 'zod'
import type { Problem } from '../../core/problem'
import { defineCommand, defineEvent } from '../define'
import {
  boardTierSchema,
  cellSchema,
  dataSourceSchema,
  idsSchema,
  measureSchema,
  variantSchema,
} from '../schemas'
import type { MeasuredCell, SweepUpdate } from '../sweep'

export type LiveSide = 'working' | 'baseline'

export interface LiveUpdate extends SweepUpdate {
  readonly side: LiveSide
  readonly session: number
  readonly revision: number
  /** The update holds only the selected cell's result, solved ahead of the sweep. The sweep sends that result again. */
  readonly isEarly?: boolean
}

export interface Inspection {
  readonly problems: readonly Problem[]
  /** Each formula cell's worked-out value, by `JSON.stringify(path)`. */
  readonly formulaValues: readonly (readonly [string, number | string])[]
}

/** The window follows these through `watchResults`. */
export const resultsUpdated = defineEvent<LiveUpdate>('results.updated')

/** Follows each edit. It comes again, with more problems, if the sweep meets any. */
export const projectInspected = defineEvent<Inspection & { readonly revision: number }>('results.inspected')

const focusSchema = z.object({
  shown: boardTierSchema.optional(),
  selected: cellSchema.nullish(),
  /** The rows and columns of `shown` that are on screen. */
  visible: z.object({ rows: idsSchema, columns: idsSchema }).nullish(),
})

/** What the user is looking at, and so what is solved first. */
export type Focus = z.infer<typeof focusSchema>

/** Keys that are left out keep their values. */
export const setFocus = defineCommand()('results.focus', focusSchema)

/** Stops the live sweep until the next edit or `resumeSweep`. */
export const cancelSweep = defineCommand()('results.cancel', z.void())
export const resumeSweep = defineCommand()('results.resume', z.void())

/** Any measure for every cell of a tier, in batches. Cells that an edit did not touch come from memory. */
export const measureTier = defineCommand<void, readonly MeasuredCell[]>()(
  'results.measure',
  boardTierSchema.extend({
    source: dataSourceSchema,
    measure: measureSchema,
    variant: variantSchema,
    isWatched: z.boolean().optional(),
  }),
)

const scopeSchema = z.object({
  /** Default: the boards that the game uses. */
  boards: idsSchema.optional(),
  /** Swept beside that default. */
  alsoBoard: z.string().optional(),
  tiers: z.array(z.number()).readonly().optional(),
  rows: idsSchema.optional(),
  columns: idsSchema.optional(),
})

/** Narrows a sweep. Its verdicts then speak of those rows and columns alone. */
export type SweepScope = z.infer<typeof scopeSchema>

/** The window uses these two through `sweepSource` and `runJob`. */
export const sweepCommand = defineCommand<void, SweepUpdate>()(
  'results.sweep',
  z.object({ source: dataSourceSchema, scope: scopeSchema }),
)

export const jobCommand = defineCommand<unknown, unknown>()(
  'results.job',
  z.object({
    name: z.string(),
    sources: z.array(dataSourceSchema).readonly(),
    input: z.unknown().optional(),
    background: z.boolean().optional(),
  }),
)
