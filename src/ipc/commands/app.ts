import { z } from 'zod'
import type { Json } from '../../core/project/document'
import { defineCommand, defineEvent } from '../define'
import { jsonSchema, methodSchema, targetErrorSchema } from '../schemas'

export const preferencesSchema = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  method: methodSchema,
  error: targetErrorSchema,
})

export type Preferences = z.infer<typeof preferencesSchema>

export interface RecentProject {
  readonly path: string
  readonly name: string
  /** ISO 8601. */
  readonly openedAt: string
  readonly missing: boolean
}

export interface ExampleInfo {
  readonly name: string
  readonly title: string
  readonly description: string
}

export type MenuAction =
  | 'newProject'
  | 'openGame'
  | 'import'
  | 'export'
  | 'writeBack'
  | 'takeSnapshot'
  | 'undo'
  | 'redo'
  | 'commandPalette'
  | 'preferences'
  | 'shortcuts'
  | 'help'
  | `screen:${string}`

/** Something that happened without the user asking, such as a reload from disk. */
export interface Notice {
  readonly severity: 'info' | 'warning' | 'error'
  readonly message: string
}

export const menuChosen = defineEvent<MenuAction>('app.menu')
export const noticeGiven = defineEvent<Notice>('app.notice')
export const preferencesChanged = defineEvent<Preferences>('app.preferences')

export const getPreferences = defineCommand<Preferences>()('app.getPreferences', z.void())
export const setPreferences = defineCommand<Preferences>()('app.setPreferences', preferencesSchema.partial())

const uiScopeSchema = z.enum(['app', 'project'])

/** Small things worth remembering, such as the last screen, for the whole app or for the open project. */
export const getUiState = defineCommand<Record<string, Json>>()(
  'app.getUiState',
  z.object({ scope: uiScopeSchema }),
)
export const setUiState = defineCommand()(
  'app.setUiState',
  z.object({ scope: uiScopeSchema, key: z.string().max(200), value: jsonSchema }),
)

export const listRecent = defineCommand<RecentProject[]>()('app.listRecent', z.void())
export const forgetRecent = defineCommand()('app.forgetRecent', z.object({ path: z.string() }))
export const listExamples = defineCommand<ExampleInfo[]>()('app.listExamples', z.void())

/** Fills the View menu. The first nine get Ctrl+1 to Ctrl+9. */
export const setScreens = defineCommand()(
  'app.setScreens',
  z.array(z.object({ id: z.string(), label: z.string() })),
)

const filtersSchema = z.array(z.object({ name: z.string(), extensions: z.array(z.string()) })).optional()

/** These two show a native dialog and give the path, or null where the user backs out. */
export const chooseFolder = defineCommand<string | null>()(
  'app.chooseFolder',
  z.object({ title: z.string() }),
)
export const chooseFile = defineCommand<string | null>()(
  'app.chooseFile',
  z.object({ title: z.string(), filters: filtersSchema }),
)
