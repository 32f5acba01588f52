/** The jobs behind checking and tuning. The window cannot call them, so they need no schemas. */
import type { CellResult } from '../core/boards/cell'
import type { Question } from '../core/boards/solving'
import type { Estimate } from '../core/measures'
import type { GoalsPlan } from '../core/tune/goals/plan'
import type { TuneProgress, TuneRequest, TuneResult } from '../core/tune/search/request'
import type { WhatIf, WhatIfRequest } from '../core/tune/what-if/what-if'
import type { Signature } from '../ipc/define'

export interface Seeded<Request> {
  readonly request: Request
  /** Results for the game as it stands, which then need not be solved again. */
  readonly known: readonly CellResult[]
}

export interface MeasureAllInput {
  readonly results: readonly (CellResult | null)[]
  readonly question: Question
}

export const measureAllStep: Signature<MeasureAllInput, (Estimate | null)[]> = { name: 'tune.measureAll' }
export const planGoalsStep: Signature<null, GoalsPlan> = { name: 'tune.planGoals' }
export const whatIfStep: Signature<Seeded<WhatIfRequest>, WhatIf, WhatIf> = { name: 'tune.whatIf' }
export const searchStep: Signature<Seeded<TuneRequest>, TuneResult, TuneProgress> = { name: 'tune.search' }
