import { EventEmitter } from 'node:events'
import { basename } from 'node:path'
import { nativeTheme, type BrowserWindow } from 'electron'
import { DEFAULT_SOLVE_OPTIONS, type SolveOptions } from '../core/combat/options'
import { InputError } from '../core/problem'
import type { ProjectDocument } from '../core/project/document'
import { applyChanges } from '../core/project/edits'
import { CHANNELS } from '../ipc/channels'
import { noticeGiven, preferencesChanged, type Notice, type Preferences } from '../ipc/commands/app'
import { projectUpdated } from '../ipc/commands/project'
import type { AppEvent } from '../ipc/define'
import type { DataSource } from '../ipc/schemas'
import type { OpenProject } from '../runtime/open-project'
import type { Runtime } from '../runtime/runtime'
import { loadData } from '../storage/load'
import type { LabelledDocument } from '../storage/recovery'
import { readSnapshot } from '../storage/snapshots'
import type { Session, SessionHost } from './session'
import type { Settings } from './settings'

const MOMENT = new Intl.DateTimeFormat([], { dateStyle: 'medium', timeStyle: 'short' })

export function titleOf(document: ProjectDocument, folder: string): string {
  return (typeof document.name === 'string' && document.name.trim()) || basename(folder)
}

/** What the main process owns, and what every handler works with. */
export class Workbench implements SessionHost {
  session: Session | null = null
  solveOptions: SolveOptions = DEFAULT_SOLVE_OPTIONS
  screens: readonly { readonly id: string; readonly label: string }[] = []
  /** Fires after any change of the open project, its document or the preferences. */
  readonly changes = new EventEmitter<{ change: [] }>()
  /** Notices wait here while there is no page to show them. */
  private heldNotices: Notice[] | null = []

  constructor(
    readonly window: BrowserWindow,
    readonly runtime: Runtime,
    readonly settings: Settings,
  ) {
    this.followPreferences()
  }

  get openSession(): Session {
    if (!this.session) throw new InputError('No project is open.')
    return this.session
  }

  /** To edit it, use `openSession.editable`, which refuses while a snapshot is on show. */
  get project(): OpenProject {
    return this.openSession.project
  }

  get hasPage(): boolean {
    return !this.heldNotices && !this.window.isDestroyed()
  }

  emit<Payload>(event: AppEvent<Payload>, payload: Payload): void {
    if (!this.hasPage) return
    this.window.webContents.send(CHANNELS.event(event.name), JSON.stringify(payload))
  }

  notify(severity: Notice['severity'], message: string): void {
    if (this.heldNotices) this.heldNotices.push({ severity, message })
    else this.emit(noticeGiven, { severity, message })
  }

  /** For work that no command is waiting on. */
  readonly report = ({ message }: Error): void => this.notify('error', message)

  /** A page has loaded and is listening. */
  connect(): void {
    const held = this.heldNotices ?? []
    this.heldNotices = null
    if (this.session) this.session.republish()
    else this.publish()
    for (const notice of held) this.emit(noticeGiven, notice)
  }

  disconnect(): void {
    this.heldNotices ??= []
  }

  publish(): void {
    if (this.session) this.session.publish()
    else this.emit(projectUpdated, { status: null })
    this.changes.emit('change')
  }

  setPreferences(changes: Partial<Preferences>): void {
    this.settings.setPreferences(changes)
    this.followPreferences()
    this.emit(preferencesChanged, this.settings.preferences)
    this.publish()
  }

  async documentOf(source: DataSource): Promise<ProjectDocument> {
    return (await this.read(source)).document
  }

  /** While another source is on show, `working` means that one, so that every screen agrees. */
  async read(source: DataSource): Promise<LabelledDocument> {
    const { label, document } = await this.readPlain(source)
    return { label, document: source.changes?.length ? applyChanges(document, source.changes) : document }
  }

  private async readPlain(source: DataSource): Promise<LabelledDocument> {
    if (source.kind === 'path') {
      const { document, folder, snapshot } = await loadData(source.path)
      return { label: snapshot?.name ?? titleOf(document, folder), document }
    }
    if (source.kind === 'snapshot') {
      const { name, document } = await readSnapshot(this.project.folder, source.id)
      return { label: name, document }
    }
    const { baseline, viewed, document } = this.openSession
    if (source.kind === 'baseline') return baseline
    const time = MOMENT.format()
    return viewed ?? { label: `As of ${time}`, document }
  }

  private followPreferences(): void {
    const { theme, method, error } = this.settings.preferences
    nativeTheme.themeSource = theme
    const { solveOptions } = this
    if (method !== solveOptions.method || error !== solveOptions.error)
      this.solveOptions = { ...solveOptions, method, error }
  }
}
