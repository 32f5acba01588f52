import { scratchProject } from '../../tests/support/files'
import { battleGame, besideBattleBaseline, ERROR } from '../support/battles'
import type { Row } from '../support/bench'
import { buildProgram } from '../support/bundle'
import { atLeast, figure, median } from '../support/figures'
import type { SampledBoard } from '../support/sample-battles'

export default {
  title: 'battles a second on one core, with all measures, for two seeds of the game',
  async measure({ settings }) {
    const program = await buildProgram('sample-battles')
    return [1, 2].flatMap((seed) => {
      const game = battleGame(seed)
      const args = [program, scratchProject(game), String(ERROR)]
      const { ours, baselineRate } = besideBattleBaseline<SampledBoard>(game, args, settings.runs)
      const rate = median(ours.map(({ output }) => output.battles / output.seconds))
      return [
        figure(`seed ${seed}: battles`, rate, 'a second'),
        figure('  the baseline’s battles', baselineRate, 'a second'),
        atLeast('  faster than the baseline', rate / baselineRate, 300, '×'),
      ]
    })
  },
} satisfies Row
