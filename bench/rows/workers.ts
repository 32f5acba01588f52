import { runArguments, type Row } from '../support/bench'
import { atLeast, figure, median } from '../support/figures'
import { benchmarkTier } from '../support/games'
import { timeProgram } from '../support/process'

export default {
  title: 'two workers against one, with perks, exact',
  measure(bench) {
    const [alone, together] = [1, 2].map((jobs) => runArguments(benchmarkTier('perks'), 'exact', jobs))
    const times: number[] = []
    const two = timeProgram(together, bench.settings.runs, () =>
      times.push(timeProgram(alone, 1).seconds),
    ).seconds
    const one = median(times)
    return [
      figure('one worker', one, 's'),
      figure('two workers', two, 's'),
      atLeast('faster', one / two, 1.7, '×'),
    ]
  },
} satisfies Row
