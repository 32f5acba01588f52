import { ROUNDING, sumOf } from '../../arithmetic'
import type { BattleResult } from '../../combat/play/estimates'
import * as figure from '../../combat/rules/figures'
import type { BattleSetup } from '../../combat/setup/types'
import { leftoversOf, type Estimate, type Figures } from '../../measures'
import type { Solution } from '../cell'
import type { BattleDetail } from './board'

/** With fewer draws than this, the turn limit does not show in the mean length. */
const FEW_DRAWS = 0.001

/** The sum of some figures. Their errors are added up, which holds however closely they move together. */
function estimateOf({ means, errors, batches }: BattleResult, positions: readonly number[]): Estimate {
  const sum = (valueAt: (at: number) => number): number => sumOf(positions.map(valueAt))
  return {
    value: sum((at) => means[at]),
    standardError: sum((at) => errors[at]),
    // Three digits are enough for an error, and keep a cached result small.
    ...(batches && {
      batches: batches[0].map((_, batch) => Number(sum((at) => batches[at][batch]).toPrecision(3))),
    }),
  }
}

function leftovers(setup: BattleSetup, result: BattleResult): Figures {
  const { fighters, suppliesAt } = figure.figureLayoutOf(setup)
  const counters = setup.rules.counters.map(({ name }) => name)
  const supplies = [...setup.lineups[0][0].supplies.keys()]
  const positions = [
    ...counters.map((_, index) => fighters.map(({ at }) => at + figure.COUNTERS_LEFT + index)),
    ...supplies.map((_, index) => [suppliesAt + index]),
  ]
  return Object.fromEntries(
    leftoversOf(counters, supplies).map((measure, index) => [measure, estimateOf(result, positions[index])]),
  )
}

export function solutionOf(setup: BattleSetup, result: BattleResult): Solution<BattleDetail> {
  const { batches: _, ...detail } = result
  const { method, means } = result
  const estimate = (at: number): Estimate => estimateOf(result, [at])
  const share = (at: number): Estimate => ({ ...estimate(at), value: Math.min(1, means[at]) })
  return {
    method,
    measures: {
      ...leftovers(setup, result),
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
