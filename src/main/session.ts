import { InputError } from '../core/problem'
import type { SolveOptions } from '../core/combat/options'
import type { Edit, ProjectDocument } from '../core/project/document'
import type { Notice } from '../ipc/commands/app'
import { projectUpdated, type EditBase, type ProjectStatus } from '../ipc/commands/project'
import { projectInspected, resultsUpdated } from '../ipc/commands/results'
import type { AppEvent } from '../ipc/define'
import { changesBetween } from '../runtime/changes-between'
import { LiveResults } from '../runtime/live-results'
import type { OpenProject } from '../runtime/open-project'
import { overtaken, rebase } from '../runtime/rebase'
import type { Runtime } from '../runtime/runtime'
import type { LabelledDocument } from '../storage/recovery'

/** Past this, the whole document is the smaller message. */
const MAX_CHANGES_SENT = 5000
/** How far the window may lag behind and still have its edits placed. */
const REVISIONS_KEPT = 100

export interface SessionHost {
  readonly runtime: Runtime
  readonly solveOptions: SolveOptions
  emit<Payload>(event: AppEvent<Payload>, payload: Payload): void
  notify(severity: Notice['severity'], message: string): void
}

let sessions = 0

/** One opening of a project as the window sees it: what is on show, its baseline, and their live results. */
export class Session {
  live: LiveResults
  /** Another source, on show in place of the working data. */
  viewed: LabelledDocument | null = null
  private readonly id = ++sessions
  private readonly asOpened: LabelledDocument
  private revision = 0
  private readonly revisions = new Map<number, ProjectDocument>()
  private sent: { readonly document: ProjectDocument; readonly baseline: ProjectDocument } | null = null

  constructor(
    readonly project: OpenProject,
    private readonly host: SessionHost,
    private pinned: LabelledDocument | null,
  ) {
    this.asOpened = { label: 'As opened', document: project.document }
    this.live = this.newLiveResults()
  }

  get document(): ProjectDocument {
    return this.viewed?.document ?? this.project.document
  }

  get baseline(): LabelledDocument {
    return this.pinned ?? this.asOpened
  }

  get status(): ProjectStatus {
    const { folder, file, labels, saveState } = this.project
    return {
      session: this.id,
      revision: this.revision,
      folder,
      file,
      ...(this.viewed ? { undoLabel: null, redoLabel: null } : labels),
      save: saveState,
      viewing: this.viewed?.label ?? null,
      baselineLabel: this.baseline.label,
    }
  }

  /** The project, for changing it. */
  get editable(): OpenProject {
    if (!this.viewed) return this.project
    throw new InputError(`"${this.viewed.label}" is read-only. Go back to the working data to edit.`)
  }

  /** An edit from the window goes to the rows that it was made for, even if they have moved since. */
  edit({ label, changes }: Edit, base?: EditBase, gesture?: string): void {
    const { editable } = this
    const seen = base ? this.revisions.get(base.revision) : editable.document
    if (!seen || (base && base.session !== this.id)) throw overtaken()
    editable.edit({ label, changes: rebase(seen, editable.document, changes) }, gesture)
  }

  /** The pin outlasts a restart. Null goes back to the project as opened. */
  async pin(baseline: LabelledDocument | null): Promise<void> {
    this.pinned = baseline
    this.publish()
    await this.project.recovery.keepBaseline(baseline)
  }

  /** Tells the window what has changed, and has the results follow. */
  publish(): void {
    const { document, sent, host } = this
    const baseline = this.baseline.document
    if (sent && sent.document !== document) this.revision++
    this.sent = { document, baseline }
    this.revisions.set(this.revision, document).delete(this.revision - REVISIONS_KEPT)
    const changes = sent && changesBetween(sent.document, document)
    host.emit(projectUpdated, {
      status: this.status,
      ...(changes && changes.length <= MAX_CHANGES_SENT ? { changes } : { document }),
      ...(sent?.baseline !== baseline && { baseline }),
    })
    const { revision } = this
    this.live.show('working', { document, options: host.solveOptions, revision })
    this.live.show('baseline', { document: baseline, options: host.solveOptions, revision })
  }

  /** For a page that has just loaded, and so holds nothing. */
  republish(): void {
    this.live.close()
    this.live = this.newLiveResults()
    this.sent = null
    this.publish()
  }

  async close(): Promise<void> {
    this.live.close()
    await this.project.close()
  }

  private newLiveResults(): LiveResults {
    const { host } = this
    return new LiveResults(host.runtime, {
      onResults: (update) => host.emit(resultsUpdated, { ...update, session: this.id }),
      onInspection: (inspection) => host.emit(projectInspected, inspection),
      onError: ({ message }) => host.notify('error', `The results could not be worked out. ${message}`),
    })
  }
}
