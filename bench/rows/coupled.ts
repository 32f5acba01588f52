import { largestError, type Row } from '../support/bench'
import { atMost, figure } from '../support/figures'
import { benchmarkTier, lifeStealAndPotions, stunsBothWays } from '../support/games'

export default {
  title: 'fights in which each side’s dice change the other’s attacks, auto',
  measure(bench) {
    const plain = bench.sweep(benchmarkTier('perks'), 'exact')
    const games = { 'stuns both ways': stunsBothWays(), 'life steal and potions': lifeStealAndPotions() }
    return Object.entries(games).flatMap(([name, game]) => {
      const { seconds, megabytes, output } = bench.sweep(game, 'auto')
      return [
        figure(`${name}: sweep`, seconds, 's'),
        atMost(`${name}: against the perks sweep`, seconds / plain.seconds, 5, '×'),
        atMost(`${name}: largest standard error`, largestError(output), 0.005),
        figure(`${name}: peak memory`, megabytes, 'MB'),
      ]
    })
  },
} satisfies Row
