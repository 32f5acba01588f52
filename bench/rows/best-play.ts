import type { BattleReport } from '../../src/core/combat/play/report'
import { CLI } from '../../tests/support/cli'
import { scratchProject } from '../../tests/support/files'
import type { Row } from '../support/bench'
import { atLeast, atMost, figure } from '../support/figures'
import { referenceScript, timeProgram } from '../support/process'

/** From a close battle to one that is nearly always won. */
const ENCOUNTERS = ['pack-2', 'pack-12', 'pack-19']

export default {
  title: 'one battle under the best play, against its written tactics',
  measure({ settings }) {
    const folder = scratchProject(referenceScript('make_battles.py', []))
    return ENCOUNTERS.flatMap((encounter) => {
      const [written, best] = ['written', 'best'].map((play) =>
        timeProgram<BattleReport>(
          [CLI, 'battle', folder, '--ours=balanced', `--theirs=${encounter}`, `--play=${play}`, '--json'],
          settings.runs,
        ),
      )
      const error = Math.hypot(written.output.standardError, best.output.standardError)
      return [
        atMost(`${encounter}: time against written`, best.seconds / written.seconds, 30, '×'),
        figure(`${encounter}: win rate as written`, written.output.win),
        figure(`${encounter}: best found`, best.output.win),
        atLeast(`${encounter}: gain, in standard errors`, (best.output.win - written.output.win) / error, -1),
      ]
    })
  },
} satisfies Row
