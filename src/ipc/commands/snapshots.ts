import { z } from 'zod'
import type { SnapshotHeader } from '../../core/compare/lineage'
import type { Reason } from '../../core/compare/reasons'
import { defineCommand } from '../define'
import { jsonSchema } from '../schemas'

export interface SnapshotEntry extends SnapshotHeader {
  /** ISO 8601. */
  readonly time: string
}

export interface DamagedFile {
  readonly file: string
  readonly message: string
}

export interface SnapshotList {
  /** Oldest first. */
  readonly snapshots: readonly SnapshotEntry[]
  readonly damaged: readonly DamagedFile[]
}

export const listSnapshots = defineCommand<SnapshotList>()('snapshots.list', z.void())

export const takeSnapshot = defineCommand<SnapshotEntry>()(
  'snapshots.take',
  z.object({ name: z.string(), note: z.string() }),
)

/** One undo step. Gives the snapshot that now holds the work that it replaced. */
export const restoreSnapshot = defineCommand<SnapshotEntry>()(
  'snapshots.restore',
  z.object({ id: z.string() }),
)

export const renameSnapshot = defineCommand()(
  'snapshots.rename',
  z.object({ id: z.string(), name: z.string(), note: z.string() }),
)

/** Its file is set aside, and `undeleteSnapshot` brings it back. */
export const deleteSnapshot = defineCommand()('snapshots.delete', z.object({ id: z.string() }))

export const undeleteSnapshot = defineCommand()('snapshots.undelete', z.object({ id: z.string() }))

export interface ReasonList {
  readonly reasons: readonly Reason[]
  readonly damaged: readonly DamagedFile[]
}

export const listReasons = defineCommand<ReasonList>()('snapshots.reasons', z.void())

const optionalText = z.string().nullable()

/** A null `text` deletes the reason. An empty one is kept, to overrule the reasons of earlier passes. */
export const saveReason = defineCommand()(
  'snapshots.saveReason',
  z.object({
    list: z.string(),
    id: optionalText,
    field: optionalText,
    before: jsonSchema,
    after: jsonSchema,
    since: optionalText,
    text: optionalText,
  }),
)
