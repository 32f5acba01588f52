import { largestError, type Row } from '../support/bench'
import { atLeast, atMost, figure } from '../support/figures'

export default {
  title: 'the benchmark tier with all 14 perks, auto',
  measure(bench) {
    const { seconds, megabytes, output, baseline } = bench.sweepBesideBaseline('perks', 'auto')
    return [
      figure('sweep', seconds, 's'),
      figure('distinct fights sampled', output.fights.distinct - output.fights.exact),
      atLeast('faster than the baseline', baseline.seconds / seconds, 5, '×'),
      atMost('largest standard error', largestError(output), 0.005),
      atMost('peak memory', megabytes, 500, 'MB'),
    ]
  },
} satisfies Row
