import { InputError } from '../../core/problem'
import { newerFormatMessage } from '../../core/project/format-version'
import * as commands from '../../ipc/commands/snapshots'
import { readReasons, removeReason, writeReason } from '../../storage/reasons'
import { listSnapshots, readSnapshot, takeSnapshot } from '../../storage/snapshots'
import { handle } from '../handler'

export default [
  handle(commands.listSnapshots, (_, { workbench }) => listSnapshots(workbench.project.folder)),
  handle(commands.takeSnapshot, (label, { workbench: { project } }) =>
    takeSnapshot(project.folder, project.document, label),
  ),
  handle(commands.restoreSnapshot, async ({ id }, { workbench }) => {
    const session = workbench.openSession
    const { project } = session
    const { name, document, file } = await readSnapshot(project.folder, id)
    const newer = newerFormatMessage(document)
    if (newer) throw new InputError(`${file}: ${newer}`)
    const kept = await takeSnapshot(project.folder, project.document, {
      name: `Before restoring ${name}`,
      note: 'Taken automatically, so that no work is lost.',
    })
    session.viewed = null
    project.edit({ label: `Restore ${name}`, changes: [{ op: 'set', path: [], value: document }] })
    workbench.publish()
    return kept
  }),
  handle(commands.listReasons, (_, { workbench }) => readReasons(workbench.project.folder)),
  handle(commands.saveReason, ({ text, ...subject }, { workbench }) => {
    const reason = { ...subject, text: text ?? '', time: new Date().toISOString() }
    return (text === null ? removeReason : writeReason)(workbench.project.folder, reason)
  }),
]
