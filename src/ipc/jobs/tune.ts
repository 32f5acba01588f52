import { z } from 'zod'
import { LEAD_MEASURES } from '../../core/lead-measures'
import type { Finding } from '../../core/tune/findings/finding'
import type { Scope } from '../../core/tune/what-if/scope'
import type { Sensitivity } from '../../core/tune/what-if/sensitivity'
import { defineJob } from '../define'
import { boardTierSchema, measureSchema } from '../schemas'

export const scopeSchema: z.ZodType<Scope> = boardTierSchema.extend({
  row: z.string().nullable(),
  column: z.string().nullable(),
  measure: measureSchema,
})

/** Its progress is the share that is done. */
export const rankNumbersJob = defineJob<Sensitivity[], number>()('tune.rankNumbers', scopeSchema)

/** Its progress is those found so far. */
export const testedFindingsJob = defineJob<Finding[], readonly Finding[]>()(
  'tune.testedFindings',
  boardTierSchema.extend({ measure: z.enum(LEAD_MEASURES) }),
)
