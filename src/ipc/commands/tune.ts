import { z } from 'zod'
import type { GoalOutcome } from '../../core/tune/goals/outcome'
import type { TuneProgress, TuneResult } from '../../core/tune/search/request'
import { defineCommand } from '../define'
import { spanSchema } from '../jobs/tune'
import { dataSourceSchema, idsSchema, pairSchema } from '../schemas'

/** Goals in error are left out. */
export const checkGoalsCommand = defineCommand<GoalOutcome[]>()(
  'goals.check',
  z.object({ source: dataSourceSchema }),
)

export const tuneCommand = defineCommand<TuneResult, TuneProgress>()(
  'tune.search',
  z.object({
    spans: z.array(spanSchema).readonly(),
    matchup: pairSchema.optional(),
    target: z.object({ win: z.number().min(0).max(1), within: z.number().min(0).max(1) }).optional(),
    goals: idsSchema.optional(),
  }),
)
