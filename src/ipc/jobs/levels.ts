import { z } from 'zod'
import { HIT_MEASURES, ITEM_FIELDS, ITEM_LISTS, type LevelLines, type Step } from '../../core/levels/lines'
import { defineJob } from '../define'

const list = z.enum(ITEM_LISTS)
const ids = z.array(z.string()).readonly()
const quantity = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('field'), field: z.enum(ITEM_FIELDS) }),
  z.object({ kind: z.literal('stat'), stat: z.string() }),
  z.object({ kind: z.literal('formula'), formula: z.string() }),
])

export const stepsJob = defineJob<Step[]>()('levels.steps', z.object({}))

export const statJob = defineJob<LevelLines>()(
  'levels.stat',
  z.object({ list, ids, quantity, lootStat: z.string().nullable() }),
)

export const ratioJob = defineJob<LevelLines>()(
  'levels.ratio',
  z.object({
    list,
    over: z.string(),
    under: z.string(),
    quantity,
    without: z.object({ kind: z.enum(['curve', 'constant']), id: z.string() }).nullable(),
  }),
)

export const hitsJob = defineJob<LevelLines>()(
  'levels.hits',
  z.object({
    measure: z.enum(HIT_MEASURES),
    attackers: z.enum(['weapons', 'enemies']),
    ids,
    opponent: z.string().nullable(),
  }),
)
