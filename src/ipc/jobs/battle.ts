import { z } from 'zod'
import { PLAYS } from '../../core/combat/setup/types'
import type { LevelNeeded } from '../../core/explain/battle/level'
import type { PlayResult } from '../../core/explain/battle/plays'
import type { BattleReplay } from '../../core/explain/battle/replay'
import type { BattleStudy } from '../../core/explain/battle/study'
import type { Worth } from '../../core/explain/battle/worth'
import { defineJob } from '../define'
import { cellSchema, idsSchema } from '../schemas'

const ofBattle = z.object({ cell: cellSchema, play: z.enum(PLAYS) })

export type BattleQuestion = z.infer<typeof ofBattle>

/** By the column's id. */
export type LevelsNeeded = ReadonlyMap<string, LevelNeeded>

export const playJob = defineJob<PlayResult>()('battle.play', ofBattle, ({ cell }) => cell)
export const studyJob = defineJob<BattleStudy>()('battle.study', ofBattle, ({ cell }) => cell)
export const battleReplayJob = defineJob<BattleReplay>()(
  'battle.replay',
  ofBattle.extend({ sample: z.int().nonnegative() }),
  ({ cell }) => cell,
)
export const worthJob = defineJob<readonly Worth[], readonly Worth[]>()(
  'battle.worth',
  ofBattle,
  ({ cell }) => cell,
)

/** For the cell's row against each of these columns. */
export const levelsNeededJob = defineJob<LevelsNeeded, LevelsNeeded>()(
  'battle.levels',
  ofBattle.extend({ columns: idsSchema }),
)
