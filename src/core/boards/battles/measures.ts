import { ROUNDING, sumOf } from '../../arithmetic'
import type { BattleResult } from '../../combat/play/estimates'
import * as figure from '../../combat/rules/figures'
import type { BattleSetup } from '../../combat/setup/types'
import { leftoversOf, type Estimate, type Figures } from '../../measures'
import type { Solution } from '../cell'
import type { BattleDetail } from './board'

/** With fewer draws than this, the turn limit does not show in the mean length. */
const FEW_DRAWS = 0.001

/** The errors of the fighters' counters are added up, which holds however closely they move together. */
function leftovers(setup: BattleSetup, { means, errors }: BattleDetail): Figures {
  const { fighters, suppliesAt } = figure.figureLayoutOf(setup)
  const counters = setup.rules.counters.map(({ name }) => name)
  const supplies = [...setup.lineups[0][0].supplies.keys()]
  const positions = [
    ...counters.map((_, index) => fighters.map(({ at }) => at + figure.COUNTERS_LEFT + index)),
    ...supplies.map((_, index) => [suppliesAt + index]),
  ]
  return Object.fromEntries(
    leftoversOf(counters, supplies).map((measure, index) => {
      const sum = (values: readonly number[]): number => sumOf(positions[index].map((at) => values[at]))
      return [measure, { value: sum(means), standardError: sum(errors) }]
    }),
  )
}

export function solutionOf(setup: BattleSetup, { batches, ...detail }: BattleResult): Solution<BattleDetail> {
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
      ...leftovers(setup, detail),
      win: share(figure.WIN),
      healthLeft: share(figure.HEALTH_LEFT),
      allStanding: share(figure.ALL_STANDING),
      turnsToWin: means[figure.WIN] > ROUNDING ? estimate(figure.WINNING_TURNS) : null,
      loss: share(figure.LOSS),
      draw: share(figure.DRAW),
      meanTurns: { ...estimate(figure.TURNS), ...(means[figure.DRAW] >= FEW_DRAWS && { atLeast: true }) },
    },
    ...(setup.approximate.length > 0 && { approximate: setup.approximate }),
    detail,
  }
}
