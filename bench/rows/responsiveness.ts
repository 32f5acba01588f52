import { openProject } from '../../src/ipc/commands/project'
import type { App } from '../../tests/e2e/support/app'
import { scratchProject } from '../../tests/support/files'
import { sharedPath } from '../../tests/support/shared'
import type { Row } from '../support/bench'
import { atMost, figure, median } from '../support/figures'
import { settle, watchLongTasks, withApp } from '../support/live-app'

/** From the start screen, so the first drawing of the heatmap counts too. */
async function openAndSweep(app: App): Promise<{ sweepMs: number; tasks: number[] }> {
  const longTasks = await watchLongTasks(app)
  const { settledMs } = await settle(app, openProject, {
    path: scratchProject(sharedPath('data/srd/balance.json')),
  })
  return { sweepMs: settledMs, tasks: await longTasks() }
}

export default {
  title: 'the window during a cold sweep of the SRD’s 324 monsters',
  async measure({ settings }) {
    const runs = []
    for (let run = 0; run < settings.runs; run++) runs.push(await withApp({}, openAndSweep))
    return [
      figure('sweep', median(runs.map(({ sweepMs }) => sweepMs)), 'ms'),
      figure('tasks over 50 ms', median(runs.map(({ tasks }) => tasks.length))),
      atMost('the longest of them', median(runs.map(({ tasks }) => Math.max(0, ...tasks))), 100, 'ms'),
    ]
  },
} satisfies Row
