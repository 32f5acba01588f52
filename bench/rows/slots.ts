import type { Row } from '../support/bench'
import { atMost, figure } from '../support/figures'
import { benchmarkTier, nineSlots } from '../support/games'

export default {
  title: '9 slots of 6 pieces, without perks, exact',
  measure(bench) {
    const three = bench.sweep(benchmarkTier('no-perks'), 'exact')
    const { seconds, megabytes, output } = bench.sweep(nineSlots(), 'exact')
    return [
      figure('fights', output.fights.total),
      figure('distinct fights', output.fights.distinct),
      figure('sweep', seconds, 's'),
      atMost('against 3 slots', seconds / three.seconds, 30, '×'),
      figure('peak memory', megabytes, 'MB'),
    ]
  },
} satisfies Row
