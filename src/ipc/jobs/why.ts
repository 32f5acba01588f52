import { z } from 'zod'
import type { AmmoResult, ArmorRanking, PerkWorth, TerrainResult } from '../../core/explain/alternatives'
import type { CourseBars } from '../../core/explain/course'
import type { FighterSheets } from '../../core/explain/fighters'
import type { Headline } from '../../core/explain/headline'
import type { SampleDuel, Search } from '../../core/explain/sample-duel'
import type { WorkedShot } from '../../core/explain/shot'
import { MAX_LUCK } from '../../core/explain/ticket'
import { LEAD_MEASURES } from '../../core/lead-measures'
import { defineJob } from '../define'
import { matchupSchema } from '../schemas'

const ofMatchup = z.object({ matchup: matchupSchema })
const count = z.int().nonnegative()

export const headlineJob = defineJob<Headline>()('why.headline', ofMatchup)
export const fightersJob = defineJob<FighterSheets>()('why.fighters', ofMatchup)
export const courseJob = defineJob<CourseBars>()('why.course', ofMatchup)
export const armorJob = defineJob<ArmorRanking>()('why.armor', ofMatchup.extend({ most: z.int().positive() }))
export const ammoJob = defineJob<AmmoResult[]>()('why.ammo', ofMatchup)
export const terrainsJob = defineJob<TerrainResult[]>()('why.terrains', ofMatchup)
export const perksJob = defineJob<PerkWorth[]>()(
  'why.perks',
  ofMatchup.extend({ measure: z.enum(LEAD_MEASURES) }),
)

export const shotJob = defineJob<WorkedShot>()(
  'why.shot',
  ofMatchup.extend({
    attacker: z.literal([0, 1]),
    attack: count.optional(),
    distance: count.optional(),
    seed: count.optional(),
  }),
)

export const replayJob = defineJob<SampleDuel>()(
  'why.replay',
  ofMatchup.extend({ ticket: z.object({ seed: count, luck: z.int().min(-MAX_LUCK).max(MAX_LUCK) }) }),
)

export const findDuelJob = defineJob<Search>()(
  'why.findDuel',
  ofMatchup.extend({ ending: z.enum(['win', 'loss']), after: count }),
)
