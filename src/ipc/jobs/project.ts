import { z } from 'zod'
import type { DuelReport } from '../../core/combat/options'
import type { Inspection } from '../commands/results'
import { defineJob } from '../define'
import { matchupSchema } from '../schemas'
import { matchupCell } from './why'

export const inspectJob = defineJob<Inspection>()('project.inspect', z.void())

export const duelJob = defineJob<DuelReport>()(
  'project.duel',
  z.object({ matchup: matchupSchema }),
  matchupCell,
)
