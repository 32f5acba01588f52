import { z } from 'zod'
import type { Finding } from '../../core/tune/findings/finding'

import type { Scope } from '../../core/tune/what-if/scope'
import type { Sensitivity } from '../../core/tune/what-if/sensitivity'

import { defineJob } from '../define'
import { measureSchema } from '../schemas'

export const scopeSchema: z.ZodType<Scope> = z.object({
  tier: z.number(),
  weapon: z.string().nullable(),
  enemy: z.string().nullable(),
  measure: measureSchema,
})

/** Its progress is the share that is done. */
export const rankNumbersJob = defineJob<Sensitivity[], number>()('tune.rankNumbers', scopeSchema)

export const perkFindingsJob = defineJob<Finding[]>()('tune.perkFindings', z.object({ tier: z.number() }))
