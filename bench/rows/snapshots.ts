import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLI } from '../../tests/support/cli'
import { scratchProject } from '../../tests/support/files'
import type { Row } from '../support/bench'
import { atMost, figure } from '../support/figures'
import { benchmarkTier } from '../support/games'
import { timeProgram } from '../support/process'

/** Each snapshot changes one number of the one before it. */
function withSnapshots(count: number): string {
  const game = benchmarkTier('perks')
  const folder = scratchProject(game)
  mkdirSync(join(folder, 'snapshots'))
  for (let at = 0; at < count; at++) {
    const data = { ...game, enemies: game.enemies.with(0, { ...game.enemies[0], health: 100 + at }) }
    const time = new Date(Date.UTC(2026, 0, 1, at)).toISOString()
    const snapshot = { format: 1, id: `pass-${at}`, name: `Pass ${at}`, time, parent: `pass-${at - 1}`, data }
    writeFileSync(join(folder, 'snapshots', `pass-${at}.json`), JSON.stringify(snapshot, null, 2))
  }
  return folder
}

export default {
  title: 'listing 1,000 snapshots with what each changed, against 100',
  measure({ settings }) {
    const [few, many] = [100, 1000].map(
      (count) => timeProgram([CLI, 'snapshots', withSnapshots(count), '--json'], settings.runs).seconds,
    )
    return [figure('1,000 snapshots', many, 's'), atMost('against 100', many / few, 11, '×')]
  },
} satisfies Row
