/** Each of these takes two sources: the earlier version, then the later. */
import { z } from 'zod'
import type { Attribution } from '../../core/compare/attribution'
import type { ResolvedChange } from '../../core/compare/resolved-changes'
import { VERDICTS } from '../../core/compare/verdict-changes'
import { defineJob } from '../define'
import { armorChoiceSchema, measureSchema } from '../schemas'

export const resolvedChangesJob = defineJob<readonly ResolvedChange[]>()('compare.resolved', z.object({}))

export const summaryJob = defineJob<string>()('compare.summary', z.object({}))

/** Its progress is the share done. */
export const attributionJob = defineJob<Attribution, number>()(
  'compare.attribution',
  z.union([
    z.object({
      tier: z.number(),
      weapon: z.string(),
      enemy: z.string(),
      measure: measureSchema,
      armor: armorChoiceSchema,
    }),
    z.object({
      tier: z.number(),
      list: z.enum(['weapons', 'armorClasses', 'enemies']),
      id: z.string(),
      verdict: z.enum(VERDICTS),
    }),
  ]),
)
