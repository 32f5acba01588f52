import { z } from 'zod'
import type { Finding } from '../../core/tune/findings/finding'
import type { Span } from '../../core/tune/numbers/span'
import type { Scope } from '../../core/tune/what-if/scope'
import type { Sensitivity } from '../../core/tune/what-if/sensitivity'
import type { WhatIf } from '../../core/tune/what-if/what-if'
import { defineJob } from '../define'
import { measureSchema } from '../schemas'

export const spanSchema: z.ZodType<Span> = z.object({
  path: z.array(z.union([z.string(), z.int().nonnegative()])).readonly(),
  from: z.number(),
  to: z.number(),
  step: z.number(),
})

const scopeSchema: z.ZodType<Scope> = z.object({
  tier: z.number(),
  weapon: z.string().nullable(),
  enemy: z.string().nullable(),
  measure: measureSchema,
})

export const whatIfJob = defineJob<WhatIf, WhatIf>()(
  'tune.whatIf',
  z.object({ spans: z.array(spanSchema).min(1).max(2).readonly(), scope: scopeSchema }),
)

/** Its progress is the share that is done. */
export const rankNumbersJob = defineJob<Sensitivity[], number>()('tune.rankNumbers', scopeSchema)

export const perkFindingsJob = defineJob<Finding[]>()('tune.perkFindings', z.object({ tier: z.number() }))
