import { ROUNDING } from '../../arithmetic'
import type { BattleResult } from '../../combat/play/estimates'
import * as figure from '../../combat/rules/figures'
import type { Estimate } from '../../measures'
import type { Solution } from '../cell'
import type { BattleDetail } from './board'

/** With fewer draws than this, the turn limit does not show in the mean length. */
const FEW_DRAWS = 0.001

export function solutionOf({ batches, ...detail }: BattleResult): Solution<BattleDetail> {
  const { method, means, errors } = detail
  const estimate = (at: number): Estimate => ({
    value: means[at],
    standardError: errors[at],
    ...(batches && { batches: batches[at] }),
  })
  const share = (at: number): Estimate => ({ ...estimate(at), value: Math.min(1, means[at]) })
  return {
    method,
    measures: {
      win: share(figure.WIN),
      healthLeft: share(figure.HEALTH_LEFT),
      allStanding: share(figure.ALL_STANDING),
      turnsToWin: means[figure.WIN] > ROUNDING ? estimate(figure.WINNING_TURNS) : null,
      loss: share(figure.LOSS),
      draw: share(figure.DRAW),
      meanTurns: { ...estimate(figure.TURNS), ...(means[figure.DRAW] >= FEW_DRAWS && { atLeast: true }) },
    },
    detail,
  }
}
