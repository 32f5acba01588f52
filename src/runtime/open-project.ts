import { basename, dirname, resolve } from 'node:path'
import type { Edit, ProjectDocument } from '../core/project/document'
import { applyChanges } from '../core/project/edits'
import { rewriteVersion, type TextVersion } from '../core/project/text/version'
import type { Link } from '../core/tables/link'
import type { Notice } from '../ipc/commands/app'
import type { SaveState, Side } from '../ipc/commands/project'
import { clearLeftovers } from '../storage/leftovers'
import { createProjectFolder } from '../storage/project-file'
import { Recovery } from '../storage/recovery'
import { copyReasons } from '../storage/reasons'
import { copySnapshots } from '../storage/snapshots'
import { FileSync } from './file-sync'
import { History } from './history'
import { ProjectLinks } from './project-links'
import { startingVersion, versionOf } from './starting-version'

export interface ProjectListener {
  /** The document, the undo labels or the save state has changed. */
  onChange(): void
  onNotice(notice: Notice): void
}

/** A project under edit: its document, its undo history, and the file that follows them. */
export class OpenProject {
  recovery: Recovery
  readonly links: ProjectLinks
  private readonly history: History
  private sync: FileSync

  private constructor(
    file: string,
    base: TextVersion,
    private readonly recoveryRoot: string,
    private readonly listener: ProjectListener,
  ) {
    this.history = new History(base.document)
    this.recovery = new Recovery(recoveryRoot, file)
    this.sync = this.follow(file, base)
    this.links = new ProjectLinks(this, ({ message }) =>
      listener.onNotice({
        severity: 'error',
        message: `The links to imported files are not saved. ${message}`,
      }),
    )
  }

  /** Brings back any edits that could not be saved last time. */
  static async open(path: string, recoveryRoot: string, listener: ProjectListener): Promise<OpenProject> {
    const file = resolve(path)
    const recovery = new Recovery(recoveryRoot, file)
    const warn = (message: string): void => listener.onNotice({ severity: 'warning', message })
    const unsaved = await recovery.unsaved.takeBack()
    const base = unsaved ? versionOf(unsaved.base, file) : await startingVersion(file, recovery, warn)
    const project = new OpenProject(file, base, recoveryRoot, listener)
    if (unsaved) {
      project.history.record('Restore unsaved edits', unsaved.document)
      project.sync.kept = unsaved.document
      listener.onNotice({
        severity: 'info',
        message: 'Restored the edits that could not be saved last time.',
      })
    }
    if (await recovery.unsaved.areKeptByOthers())
      warn(
        'Another window has edits that it could not save. Once it is closed, open the project again to restore them.',
      )
    await clearLeftovers(dirname(file), basename(file))
    await project.flush()
    return project
  }

  get file(): string {
    return this.sync.file
  }

  get folder(): string {
    return dirname(this.file)
  }

  get document(): ProjectDocument {
    return this.history.document
  }

  get saveState(): SaveState {
    return this.sync.state
  }

  get isSaved(): boolean {
    return !this.sync.hasUnsavedEdits
  }

  get labels(): { readonly undoLabel: string | null; readonly redoLabel: string | null } {
    return { undoLabel: this.history.undoLabel, redoLabel: this.history.redoLabel }
  }

  /** After a `flush`: where the edits that are not in the file now stand. */
  get unsavedEdits(): 'none' | 'kept for next time' | 'only in memory' {
    if (!this.sync.hasUnsavedEdits) return 'none'
    return this.sync.kept === this.document ? 'kept for next time' : 'only in memory'
  }

  edit({ label, changes }: Edit, gesture?: string): void {
    this.change(() => this.history.record(label, applyChanges(this.document, changes), gesture))
  }

  /** One undo step for the data and its links. `linked` are the links that the plan was made from. */
  async importTables(
    label: string,
    { changes, mappings }: Pick<Edit, 'changes'> & { readonly mappings: readonly Link[] },
    linked: readonly Link[],
  ): Promise<void> {
    const before = this.document
    this.edit({ label, changes })
    this.links.imported(linked, mappings, this.document === before ? null : this.document)
    await this.flush()
  }

  undo(): void {
    const step = this.document
    this.change(() => this.history.undo())
    if (this.document !== step) this.links.undone(step)
  }

  redo(): void {
    const before = this.document
    this.change(() => this.history.redo())
    if (this.document !== before) this.links.redone(this.document)
  }

  /** Saves now if it safely can, and takes in any change on disk. Trouble shows in `saveState`. */
  async flush(): Promise<void> {
    await this.sync.sync()
    await this.links.save()
  }

  /** As `flush`, but at the user's word, so a file that has vanished is written again. */
  async save(): Promise<void> {
    await this.sync.sync('recreate')
    await this.links.save()
  }

  async resolveConflict(keep: Side): Promise<void> {
    if (keep === 'theirs') this.links.dropUnsaved()
    const copy = await this.sync.sync(keep)
    if (copy)
      this.listener.onNotice({ severity: 'info', message: `The file that was replaced is kept at ${copy}.` })
  }

  /** Carries on in another folder, with the same undo history, comments, links, snapshots and pinned baseline. */
  async saveAs(folder: string): Promise<void> {
    const { document, folder: oldFolder, sync: oldSync, recovery: oldRecovery } = this
    const version = rewriteVersion(oldSync.base, document)
    const file = resolve(await createProjectFolder(folder, version.text))
    await this.links.copyTo(file)
    await oldSync.close()
    await oldRecovery.unsaved.forget()
    this.recovery = new Recovery(this.recoveryRoot, file)
    this.sync = this.follow(file, version)
    await this.recovery.keepLastGood(version.text)
    await this.recovery.keepBaseline(await oldRecovery.baseline())
    await this.flush()
    this.listener.onChange()
    await copySnapshots(oldFolder, folder)
    await copyReasons(oldFolder, folder)
  }

  async close(): Promise<void> {
    await this.flush()
    await this.sync.close()
  }

  private change(act: () => void): void {
    const before = this.document
    act()
    if (this.document === before) return
    this.sync.saveSoon()
    this.listener.onChange()
  }

  private follow(file: string, base: TextVersion): FileSync {
    return new FileSync(file, base, this.recovery, {
      document: () => this.document,
      onState: () => {
        if (this.saveState.kind === 'saved') void this.links.save()
        this.listener.onChange()
      },
      reload: (document) => {
        this.history.record('Reload from disk', document)
        this.listener.onChange()
        this.listener.onNotice({ severity: 'info', message: 'The project changed on disk and was reloaded.' })
      },
    })
  }
}
