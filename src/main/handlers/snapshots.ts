import { keptBeforeRestoring } from '../../core/compare/lineage'
import { InputError } from '../../core/problem'
import { newerFormatMessage } from '../../core/project/format-version'
import { sameValue } from '../../core/project/json'
import * as commands from '../../ipc/commands/snapshots'
import type { LabelledDocument } from '../../storage/recovery'
import { readReasons, removeReason, writeReason } from '../../storage/reasons'
import {
  deleteSnapshot,
  listSnapshots,
  readSnapshot,
  renameSnapshot,
  takeSnapshot,
  undeleteSnapshot,
} from '../../storage/snapshots'
import { handle } from '../handler'

export default [
  handle(commands.listSnapshots, (_, { workbench }) => listSnapshots(workbench.project.folder)),
  handle(commands.takeSnapshot, (label, { workbench: { project } }) =>
    takeSnapshot(project.folder, project.document, label),
  ),
  handle(commands.restoreSnapshot, async ({ id }, { workbench }) => {
    const session = workbench.openSession
    const { project } = session
    const snapshot = await readSnapshot(project.folder, id)
    const { name, document, file } = snapshot
    const newer = newerFormatMessage(document)
    if (newer) throw new InputError(`${file}: ${newer}`)
    const kept = await takeSnapshot(project.folder, project.document, keptBeforeRestoring(snapshot))
    session.viewed = null
    project.edit({ label: `Restore ${name}`, changes: [{ op: 'set', path: [], value: document }] })
    workbench.publish()
    return kept
  }),
  handle(commands.renameSnapshot, async ({ id, ...label }, { workbench }) => {
    const session = workbench.openSession
    const { name, document } = await readSnapshot(session.project.folder, id)
    await renameSnapshot(session.project.folder, id, label)
    const isCopy = (copy: LabelledDocument | null): boolean =>
      copy?.label === name && sameValue(copy.document, document)
    const renamed = { label: label.name.trim() }
    if (session.viewed && isCopy(session.viewed)) session.viewed = { ...session.viewed, ...renamed }
    if (isCopy(session.baseline)) await session.pin({ ...session.baseline, ...renamed })
    workbench.publish()
  }),
  handle(commands.deleteSnapshot, ({ id }, { workbench }) => deleteSnapshot(workbench.project.folder, id)),
  handle(commands.undeleteSnapshot, ({ id }, { workbench }) =>
    undeleteSnapshot(workbench.project.folder, id),
  ),
  handle(commands.listReasons, (_, { workbench }) => readReasons(workbench.project.folder)),
  handle(commands.saveReason, ({ text, ...subject }, { workbench }) => {
    const reason = { ...subject, text: text ?? '', time: new Date().toISOString() }
    return (text === null ? removeReason : writeReason)(workbench.project.folder, reason)
  }),
]
