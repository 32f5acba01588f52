import { runArguments, type Row } from '../support/bench'
import { atMost, figure } from '../support/figures'
import { benchmarkTier } from '../support/games'

export default {
  title: 'ten times the enemies, exact',
  measure: (bench) =>
    (['no-perks', 'perks'] as const).flatMap((perks) => {
      const [small, large] = bench.inTurns(
        [1, 10].map((scale) => runArguments(benchmarkTier(perks, scale), 'exact', 2)),
      )
      return [
        figure(`${perks}: sweep`, large.seconds, 's'),
        atMost(`${perks}: against scale 1`, large.seconds / small.seconds, 11, '×'),
        atMost(`${perks}: peak memory`, large.megabytes, 600, 'MB'),
      ]
    }),
} satisfies Row
