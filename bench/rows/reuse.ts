import type { Change, ProjectDocument } from '../../src/core/project/document'
import { editProject, openProject, undo, viewSource } from '../../src/ipc/commands/project'
import { takeSnapshot } from '../../src/storage/snapshots'
import { readJson, scratchFolder, scratchProject } from '../../tests/support/files'
import type { Row } from '../support/bench'
import { atLeast, atMost, figure, type Figure } from '../support/figures'
import { benchmarkTier } from '../support/games'
import { settle, withApp, type Settling } from '../support/live-app'

const health = (value: number): { label: string; changes: Change[] } => ({
  label: 'Change health',
  changes: [{ op: 'set', path: ['enemies', 0, 'health'], value }],
})

function reused(label: string, { solved, settledMs }: Settling): Figure[] {
  return [
    atMost(`${label}: matchups solved again`, solved, 0),
    figure(`${label}: whole tier`, settledMs, 'ms'),
  ]
}

export default {
  title: 'undo and reopening in the real app, with perks',
  async measure() {
    const path = scratchProject(benchmarkTier('perks'))
    const { id } = await takeSnapshot(path, readJson(path, 'balance.json') as ProjectDocument, {
      name: 'Before',
    })
    const userData = scratchFolder()
    const firstVisit = await withApp({ userData }, async (app) => {
      await settle(app, openProject, { path })
      const edit = await settle(app, editProject, health(201))
      const undone = await settle(app, undo, undefined)
      await settle(app, editProject, health(202))
      return [atLeast('the edit: matchups solved', edit.solved, 1), ...reused('undo', undone)]
    })
    const secondVisit = await withApp({ userData }, async (app) => [
      ...reused('reopening the project', await settle(app, openProject, { path })),
      ...reused('opening a snapshot', await settle(app, viewSource, { source: { kind: 'snapshot', id } })),
    ])
    return [...firstVisit, ...secondVisit]
  },
} satisfies Row
