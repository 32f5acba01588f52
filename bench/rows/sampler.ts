import { scratchProject } from '../../tests/support/files'
import type { Row } from '../support/bench'
import { buildProgram } from '../support/bundle'
import { atLeast, figure } from '../support/figures'
import { benchmarkTier } from '../support/games'

export default {
  title: 'the sampler on one core, with perks, over the whole tier',
  async measure(bench) {
    const args = [await buildProgram('sample-duels'), scratchProject(benchmarkTier('perks'))]
    const { ours: sampled, baseline } = bench.besideBaseline<number>('perks', args)
    const [ours, theirs] = [sampled.output / sampled.seconds, baseline.duels / baseline.seconds]
    return [
      figure('duels', ours, 'a second'),
      figure('the baseline’s duels', theirs, 'a second'),
      atLeast('faster than the baseline', ours / theirs, 100, '×'),
    ]
  },
} satisfies Row
