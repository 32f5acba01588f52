import { solutionOf } from '../../boards/battles/measures'
import type { Solution } from '../../boards/cell'
import type { Workplace } from '../../boards/solving'
import { solvingBattle } from '../../combat/play/solve'
import { compileBattle } from '../../combat/rules/compile/compile'
import type { BattleSetup } from '../../combat/setup/types'
import { finishUnlessCancelled } from '../../steps'

export type BattleFigures = Solution['measures']

/** For one of many battles that an answer needs: never finer than `error`, and given up when the work is cancelled. */
export async function figuresOf(setup: BattleSetup, at: Workplace, error: number): Promise<BattleFigures> {
  const options = { ...at.options, method: 'sampled', error: Math.max(error, at.options.error) } as const
  const steps = solvingBattle(compileBattle(setup), options)
  return solutionOf(setup, await finishUnlessCancelled(steps, at.checkpoint)).measures
}
