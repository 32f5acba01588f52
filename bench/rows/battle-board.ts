import { sumOf } from '../../src/core/arithmetic'
import { battleGame, besideBattleBaseline, boardArguments, ERROR, type BoardRun } from '../support/battles'
import type { Row } from '../support/bench'
import { atLeast, atMost, figure, median } from '../support/figures'

export default {
  title: 'the whole board of parties against encounters, on 2 cores',
  measure({ settings }) {
    const game = battleGame()
    const { ours, baselineRate } = besideBattleBaseline<BoardRun>(game, boardArguments(game), settings.runs)
    const [{ cells }] = ours[0].output.tiers
    const seconds = median(ours.map((run) => run.seconds))
    // The baseline is let off with the battles that each win rate needs, and no more.
    const baseline = sumOf(cells.map(({ win }) => (win * (1 - win)) / ERROR ** 2)) / baselineRate
    return [
      figure('board', seconds, 's'),
      atMost('largest error', Math.max(...cells.map(({ standardError }) => standardError)), ERROR),
      figure('baseline, for the same errors', baseline, 's'),
      atLeast('faster than the baseline', baseline / seconds, 500, '×'),
      atMost('peak memory', Math.max(...ours.map(({ megabytes }) => megabytes)), 500, 'MB'),
    ]
  },
} satisfies Row
