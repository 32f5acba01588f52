import Store from 'electron-store'
import { z } from 'zod'
import { DEFAULT_SOLVE_OPTIONS } from '../core/combat/options'
import type { Json } from '../core/project/document'
import { preferencesSchema, type Preferences } from '../ipc/commands/app'
import { jsonSchema } from '../ipc/schemas'

const MAX_RECENT = 12
const MAX_PROJECT_STATES = 50
const WRITE_DELAY_MS = 300

const DEFAULTS: Preferences = {
  theme: 'system',
  method: DEFAULT_SOLVE_OPTIONS.method,
  error: DEFAULT_SOLVE_OPTIONS.error,
}

const windowSchema = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int().positive(),
  height: z.int().positive(),
  maximized: z.boolean(),
})
const entriesSchema = z.array(z.tuple([z.string(), jsonSchema]))

/** Whatever has been damaged or edited by hand falls back to its default. */
const storedSchema = z.object({
  preferences: preferencesSchema.catch(DEFAULTS),
  window: windowSchema.nullable().catch(null),
  recent: z.array(z.object({ path: z.string(), name: z.string(), openedAt: z.string() })).catch([]),
  appState: entriesSchema.catch([]),
  projectStates: z.array(z.tuple([z.string(), entriesSchema])).catch([]),
  lastFolders: z.object({ export: z.string(), publish: z.string(), open: z.string() }).partial().catch({}),
})

type Stored = z.infer<typeof storedSchema>
export type Purpose = keyof Stored['lastFolders']
export type WindowState = z.infer<typeof windowSchema>

function withEntry<Value>(entries: readonly [string, Value][], key: string, value: Value): [string, Value][] {
  return [[key, value], ...entries.filter(([other]) => other !== key)]
}

/** What belongs to this user and not to a project: preferences, the window's place, recent projects. */
export class Settings {
  private readonly store = new Store({ name: 'settings', clearInvalidConfig: true })
  private stored: Stored = storedSchema.parse(this.store.store)
  /** Replayed on the file as it then is, so that two running copies of the app keep each other's changes. */
  private unwritten: ((stored: Stored) => Partial<Stored>)[] = []
  private timer: NodeJS.Timeout | undefined

  /** `openFile` gives the open project's file, to which state of the scope `project` belongs. */
  constructor(private readonly openFile: () => string | undefined) {}

  get preferences(): Preferences {
    return this.stored.preferences
  }

  get window(): WindowState | null {
    return this.stored.window
  }

  get recent(): Stored['recent'] {
    return this.stored.recent
  }

  setPreferences(changes: Partial<Preferences>): void {
    this.update(({ preferences: { theme, method, error } }) => ({
      preferences: {
        theme: changes.theme ?? theme,
        method: changes.method ?? method,
        error: changes.error ?? error,
      },
    }))
  }

  setWindow(window: WindowState): void {
    this.update(() => ({ window }))
  }

  addRecent(path: string, name: string): void {
    const entry = { path, name, openedAt: new Date().toISOString() }
    this.forgetRecent(path)
    this.update(({ recent }) => ({ recent: [entry, ...recent].slice(0, MAX_RECENT) }))
  }

  forgetRecent(path: string): void {
    this.update(({ recent }) => ({ recent: recent.filter((entry) => entry.path !== path) }))
  }

  uiState(scope: 'app' | 'project'): Record<string, Json> {
    const { appState, projectStates } = this.stored
    return Object.fromEntries(
      scope === 'app' ? appState : (new Map(projectStates).get(this.openFile() ?? '') ?? []),
    )
  }

  setUiState(scope: 'app' | 'project', key: string, value: Json): void {
    const file = this.openFile()
    if (scope === 'app') return this.update(({ appState }) => ({ appState: withEntry(appState, key, value) }))
    if (file === undefined) return
    this.update(({ projectStates }) => {
      const state = withEntry(new Map(projectStates).get(file) ?? [], key, value)
      return { projectStates: withEntry(projectStates, file, state).slice(0, MAX_PROJECT_STATES) }
    })
  }

  lastFolder(purpose: Purpose): string | undefined {
    return this.stored.lastFolders[purpose]
  }

  setLastFolder(purpose: Purpose, folder: string): void {
    this.update(({ lastFolders }) => ({ lastFolders: { ...lastFolders, [purpose]: folder } }))
  }

  flush(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    if (this.unwritten.length === 0) return
    try {
      const onDisk = storedSchema.parse(this.store.store)
      this.store.store = this.unwritten.reduce(
        (stored: Stored, change) => ({ ...stored, ...change(stored) }),
        onDisk,
      )
      this.unwritten = []
    } catch (error) {
      // A full disk must not stop the app. The changes hold for this run, and are tried again with the next one.
      console.error('The settings could not be saved.', error)
    }
  }

  private update(change: (stored: Stored) => Partial<Stored>): void {
    this.stored = { ...this.stored, ...change(this.stored) }
    this.unwritten.push(change)
    this.timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS)
  }
}
