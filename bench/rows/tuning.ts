import { spawnSync } from 'node:child_process'
import { CLI } from '../../tests/support/cli'
import { examplePath, scratchFolder, scratchProject } from '../../tests/support/files'
import type { Row } from '../support/bench'
import { atLeast, atMost, figure } from '../support/figures'
import { timeProgram } from '../support/process'

interface Tuned {
  readonly tried: number
  readonly proposals: readonly { readonly changes: readonly unknown[]; readonly fixes: readonly string[] }[]
}

function failedGoals(folder: string): number {
  const env = { ...process.env, COUNTERWEIGHT_CACHE_DIR: scratchFolder() }
  const { stdout } = spawnSync(process.execPath, [CLI, 'check', folder, '--json'], { env, encoding: 'utf8' })
  return (JSON.parse(stdout) as { goals: { passed: boolean }[] }).goals.filter(({ passed }) => !passed).length
}

export default {
  title: 'tuning the example until every goal passes, from an empty cache',
  measure() {
    const folder = scratchProject(examplePath())
    // One run, as it saves its proposal.
    const { seconds, megabytes, output } = timeProgram<Tuned>(
      [CLI, 'tune', folder, '--apply', '--jobs=2', '--json'],
      1,
    )
    const [{ changes, fixes }] = output.proposals
    return [
      atMost('sweep, search and three proposals', seconds, 60, 's'),
      figure('settings tried', output.tried),
      atLeast('numbers changed', changes.length, 2),
      atLeast('goals fixed', fixes.length, 1),
      atMost('goals that fail afterwards', failedGoals(folder), 0),
      figure('peak memory', megabytes, 'MB'),
    ]
  },
} satisfies Row
