import type { Row } from '../support/bench'
import { atLeast, figure } from '../support/figures'
import { benchmarkTier } from '../support/games'

export default {
  title: 'two workers against one, with perks, exact',
  measure(bench) {
    const [one, two] = [1, 2].map((jobs) => bench.sweep(benchmarkTier('perks'), 'exact', jobs).seconds)
    return [
      figure('one worker', one, 's'),
      figure('two workers', two, 's'),
      atLeast('faster', one / two, 1.7, '×'),
    ]
  },
} satisfies Row
