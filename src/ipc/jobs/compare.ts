/** Each of these takes two sources: the earlier version, then the later. */
import { z } from 'zod'
import type { Attribution } from '../../core/compare/attribution'
import type { ResolvedChange } from '../../core/compare/resolved-changes'
import { defineJob } from '../define'
import { boardTierSchema, cellSchema, measureSchema, variantSchema } from '../schemas'

export const resolvedChangesJob = defineJob<readonly ResolvedChange[]>()('compare.resolved', z.object({}))

export const summaryJob = defineJob<string>()('compare.summary', z.object({}))

/** Its progress is the share done. */
export const attributionJob = defineJob<Attribution, number>()(
  'compare.attribution',
  z.union([
    cellSchema.extend({ measure: measureSchema, variant: variantSchema.optional() }),
    boardTierSchema.extend({ measure: measureSchema, list: z.string(), id: z.string(), verdict: z.string() }),
  ]),
)
