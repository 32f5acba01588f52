import { sumOf } from '../../src/core/arithmetic'
import { movementOf } from '../../src/core/compare/movement'
import { scratchProject } from '../../tests/support/files'
import { battleGame, ERROR } from '../support/battles'
import type { Row } from '../support/bench'
import { buildProgram } from '../support/bundle'
import { atLeast, atMost, figure } from '../support/figures'
import { timeProgram } from '../support/process'
import type { SampledBoard } from '../support/sample-battles'

/** One party lacks this hero, so some cells are untouched. */
const HERO = 'rogue'

export default {
  title: 'the error of the change in win rates, when a hero gains 2 attack',
  async measure() {
    const program = await buildProgram('sample-battles')
    const game = battleGame()
    const sample = (): SampledBoard['cells'] =>
      timeProgram<SampledBoard>([program, scratchProject(game), String(ERROR)], 1).output.cells
    const before = sample()
    game.heroes.find(({ id }) => id === HERO)!.stats.atk += 2
    const pairs = sample().map((after, i) => ({ before: before[i], after }))

    const hasHero = (party: string): boolean =>
      game.parties.find(({ id }) => id === party)!.members.some(({ hero }) => hero === HERO)
    const touched = pairs.filter(({ after }) => hasHero(after.row))
    const untouched = pairs.filter(({ after }) => !hasHero(after.row))
    const errors = touched.map(({ before, after }) => ({
      paired: movementOf(before.win, after.win).standardError,
      unpaired: Math.hypot(before.win.standardError, after.win.standardError),
    }))
    const rootMeanSquare = (kind: 'paired' | 'unpaired'): number =>
      Math.sqrt(sumOf(errors.map((cell) => cell[kind] ** 2)) / errors.length)
    const same = untouched.filter(({ before, after }) => before.digest === after.digest)
    return [
      figure('paired error, over the touched cells', rootMeanSquare('paired')),
      figure('unpaired error', rootMeanSquare('unpaired')),
      atMost('  paired against unpaired', rootMeanSquare('paired') / rootMeanSquare('unpaired'), 0.5, '×'),
      atLeast('untouched cells with every digit the same', same.length, untouched.length),
    ]
  },
} satisfies Row
