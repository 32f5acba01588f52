import { z } from 'zod'
import type { Study } from '../../core/rules-editing/study'
import { defineJob } from '../define'
import { matchupSchema } from '../schemas'

export const MAX_ATTACKS = 100
export const LARGEST_INPUT = 1e9

const input = z.number().min(-LARGEST_INPUT).max(LARGEST_INPUT)

/** Each source is one rule set. */
export const studyJob = defineJob<Study>()(
  'lab.study',
  z.object({
    matchup: matchupSchema.nullable(),
    attacker: z.literal([0, 1]).nullable(),
    pins: z.array(z.tuple([z.string(), input]).readonly()).readonly(),
    damage: z.string().optional(),
    health: z.int().min(1).max(LARGEST_INPUT).optional(),
    axis: z.string().optional(),
    range: z.tuple([input, input]).readonly().optional(),
    attacks: z.int().min(1).max(MAX_ATTACKS),
  }),
)
