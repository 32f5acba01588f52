import type { Row } from '../support/bench'
import { atMost, figure } from '../support/figures'
import { benchmarkTier } from '../support/games'

export default {
  title: 'ten times the enemies, exact',
  measure: (bench) =>
    (['no-perks', 'perks'] as const).flatMap((perks) => {
      const small = bench.sweep(benchmarkTier(perks), 'exact')
      const large = bench.sweep(benchmarkTier(perks, 10), 'exact')
      return [
        figure(`${perks}: sweep`, large.seconds, 's'),
        atMost(`${perks}: against scale 1`, large.seconds / small.seconds, 11, '×'),
        atMost(`${perks}: peak memory`, large.megabytes, 1000, 'MB'),
      ]
    }),
} satisfies Row
