import { z } from 'zod'
import type { GoalOutcome } from '../../core/tune/goals/outcome'
import type { Span } from '../../core/tune/numbers/span'
import type { TuneProgress, TuneResult } from '../../core/tune/search/request'
import type { WhatIf } from '../../core/tune/what-if/what-if'
import { defineCommand } from '../define'
import { scopeSchema } from '../jobs/tune'
import { cellSchema, dataSourceSchema, idsSchema, measureSchema, pathSchema } from '../schemas'

const spanSchema: z.ZodType<Span> = z.object({
  path: pathSchema,
  from: z.number(),
  to: z.number(),
  step: z.number(),
})

/** Its progress is the answer so far. */
export const whatIfCommand = defineCommand<WhatIf, WhatIf>()(
  'tune.whatIf',
  z.object({ spans: z.array(spanSchema).min(1).max(2).readonly(), scope: scopeSchema }),
)

/** Goals in error are left out. */
export const checkGoalsCommand = defineCommand<GoalOutcome[]>()(
  'goals.check',
  z.object({ source: dataSourceSchema }),
)

export const tuneCommand = defineCommand<TuneResult, TuneProgress>()(
  'tune.search',
  z.object({
    spans: z.array(spanSchema).readonly(),
    matchup: cellSchema.optional(),
    measure: measureSchema.optional(),
    target: z.object({ value: z.number().min(0), within: z.number().min(0) }).optional(),
    goals: idsSchema.optional(),
  }),
)
