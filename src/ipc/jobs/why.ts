import { z } from 'zod'
import type { Cell } from '../../core/boards/cell'
import { GEAR } from '../../core/boards/gear/detail'
import type { Matchup } from '../../core/combat/options'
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
export const matchupCell = ({ matchup }: { matchup: Matchup }): Omit<Cell, 'tier'> => ({
  board: GEAR,
  row: matchup.weapon,
  column: matchup.enemy,
})
const count = z.int().nonnegative()

export const headlineJob = defineJob<Headline>()('why.headline', ofMatchup, matchupCell)
export const fightersJob = defineJob<FighterSheets>()('why.fighters', ofMatchup, matchupCell)
export const courseJob = defineJob<CourseBars>()('why.course', ofMatchup, matchupCell)
export const armorJob = defineJob<ArmorRanking>()(
  'why.armor',
  ofMatchup.extend({ most: z.int().positive() }),
  matchupCell,
)
export const ammoJob = defineJob<AmmoResult[]>()('why.ammo', ofMatchup, matchupCell)
export const terrainsJob = defineJob<TerrainResult[]>()('why.terrains', ofMatchup, matchupCell)
export const perksJob = defineJob<PerkWorth[]>()(
  'why.perks',
  ofMatchup.extend({ measure: z.enum(LEAD_MEASURES) }),
  matchupCell,
)

export const shotJob = defineJob<WorkedShot>()(
  'why.shot',
  ofMatchup.extend({
    attacker: z.literal([0, 1]),
    attack: count.optional(),
    distance: count.optional(),
    seed: count.optional(),
  }),
  matchupCell,
)

export const replayJob = defineJob<SampleDuel>()(
  'why.replay',
  ofMatchup.extend({ ticket: z.object({ seed: count, luck: z.int().min(-MAX_LUCK).max(MAX_LUCK) }) }),
  matchupCell,
)

export const findDuelJob = defineJob<Search>()(
  'why.findDuel',
  ofMatchup.extend({ ending: z.enum(['win', 'loss']), after: count }),
  matchupCell,
)
