import { z } from 'zod'
import type { Change, ProjectDocument } from '../../core/project/document'
import { defineCommand, defineEvent } from '../define'
import { changesSchema, dataSourceSchema } from '../schemas'

export type SaveState =
  | { readonly kind: 'saved' | 'saving' }
  /** The edits are kept. Offer `saveProject` again, and `saveProjectAs`. */
  | { readonly kind: 'failed'; readonly message: string }
  /** The file changed on disk under unsaved edits. Offer `resolveConflict`, and `saveProjectAs`. */
  | { readonly kind: 'conflict'; readonly message: string; readonly canKeepBoth: boolean }
  /** The file cannot be read, so the last good version is shown. Offer `resolveConflict` with `mine`, and `saveProjectAs`. */
  | { readonly kind: 'damaged'; readonly message: string }

export interface ProjectStatus {
  /** Differs for each opening of a project. */
  readonly session: number
  /** Rises with every change of the document. */
  readonly revision: number
  readonly folder: string
  readonly file: string
  readonly undoLabel: string | null
  readonly redoLabel: string | null
  readonly save: SaveState
  /** The name of the other source that is on show, read-only, in place of the working data. */
  readonly viewing: string | null
  readonly baselineLabel: string
}

/** The window follows these through `watchProject`. */
export interface ProjectUpdate {
  /** Null once no project is open. */
  readonly status: ProjectStatus | null
  readonly document?: ProjectDocument
  readonly baseline?: ProjectDocument
  /** What turns the last document into this one, where it is not sent whole. */
  readonly changes?: readonly Change[]
}

export const projectUpdated = defineEvent<ProjectUpdate>('project.updated')

/** Sends the whole state again, as events: the project, its problems and its results. */
export const resendProject = defineCommand()('project.resend', z.void())

/** Without a path it asks for one. These four give false where the user backs out. */
export const openProject = defineCommand<boolean>()('project.open', z.object({ path: z.string().optional() }))

/** Opens the user's own copy of the example, which is made the first time, or anew with `fresh`. */
export const openExample = defineCommand<boolean>()(
  'project.openExample',
  z.object({ name: z.string().optional(), fresh: z.boolean().optional() }),
)

/** Without a folder it gets one named after it, in the user's Counterweight folder. */
export const createProject = defineCommand<boolean>()(
  'project.create',
  z.object({ name: z.string(), preset: z.string(), folder: z.string().optional() }),
)

export const closeProject = defineCommand<boolean>()('project.close', z.void())

const editBaseSchema = z.object({ session: z.number(), revision: z.number() })
/** The version of the document whose positions an edit's paths count. */
export type EditBase = z.infer<typeof editBaseSchema>

/** Edits in a row with the same `gesture`, such as those of one drag, make one undo step. Gives the revision. */
export const editProject = defineCommand<number>()(
  'project.edit',
  z.object({
    label: z.string(),
    changes: changesSchema,
    base: editBaseSchema.optional(),
    gesture: z.string().optional(),
  }),
)

export const undo = defineCommand()('project.undo', z.void())
export const redo = defineCommand()('project.redo', z.void())
/** Before a save or a close: the window stores what is being typed, and answers with `draftsCommitted`. */
export const draftsWanted = defineEvent<number>('project.draftsWanted')
export const draftsCommitted = defineCommand()('project.draftsCommitted', z.number())

export const saveProject = defineCommand()('project.save', z.void())
export const saveProjectAs = defineCommand<boolean>()('project.saveAs', z.void())

const sideSchema = z.enum(['mine', 'theirs', 'both'])

export type Side = z.infer<typeof sideSchema>

/** `mine` keeps a copy of the file that it replaces. `theirs` and `both` can be undone. */
export const resolveConflict = defineCommand()('project.resolveConflict', z.object({ keep: sideSchema }))

/** `working` pins the data as it is now. Null goes back to the project as opened. */
export const pinBaseline = defineCommand()(
  'project.pinBaseline',
  z.object({ source: dataSourceSchema.nullable() }),
)

/** Shows another source on every screen, read-only. Null goes back to the working data. */
export const viewSource = defineCommand()('project.view', z.object({ source: dataSourceSchema.nullable() }))

/** A source's document, as JSON text. */
export const readSource = defineCommand<string>()(
  'project.readSource',
  z.object({ source: dataSourceSchema }),
)

export const revealProject = defineCommand()('project.reveal', z.void())
