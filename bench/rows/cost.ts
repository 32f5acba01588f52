import { runArguments, type Row } from '../support/bench'
import { atMost, figure } from '../support/figures'
import { benchmarkTier } from '../support/games'
import { buildRelease } from '../support/release'

export default {
  title: 'the benchmark tier with what each fight costs, against the release that gave win rates alone',
  measure(bench) {
    const release = buildRelease()
    return (['no-perks', 'perks'] as const).flatMap((perks) => {
      const game = benchmarkTier(perks)
      const [before, now, byHealth] = bench.inTurns([
        runArguments(game, 'exact', 2).with(0, release),
        runArguments(game, 'exact', 2),
        runArguments({ ...game, verdicts: { measure: 'healthLeft' } }, 'exact', 2),
      ])
      return [
        figure(`${perks}: the release`, before.seconds, 's'),
        atMost(`${perks}: against the release`, now.seconds / before.seconds, 1.25, '×'),
        atMost(`${perks}: led by health left`, byHealth.seconds / before.seconds, 3, '×'),
      ]
    })
  },
} satisfies Row
