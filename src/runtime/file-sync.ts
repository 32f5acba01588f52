import { unwatchFile, watchFile } from 'node:fs'
import { LRUCache } from 'lru-cache'
import type { ProjectDocument } from '../core/project/document'
import { sameValue } from '../core/project/json'
import { rewriteVersion, type TextVersion } from '../core/project/text/version'
import type { Side, SaveState } from '../ipc/commands/project'
import { FileError, isMissing, readText } from '../storage/files'
import { mayEmbedLinks } from '../storage/links'
import { withLock } from '../storage/lock'
import { writeProjectFile } from '../storage/project-file'
import type { Recovery } from '../storage/recovery'
import { mergeDocuments } from './merge'
import { versionOf } from './starting-version'

const SAVE_DELAY_MS = 200
const RETRY_DELAY_MS = 2000

/** Polling one file is cheap, and unlike a watch it outlives a folder that vanishes or a drive that unmounts. */
const POLL_MS = 300

const REMEMBERED_CHARACTERS = 16_000_000

export interface SyncOwner {
  document(): ProjectDocument
  /** The file's new contents must become the document. */
  reload(document: ProjectDocument): void
  onState(): void
}

/** What the user has agreed to: write a missing file again, or settle a conflict for one side or both. */
type Consent = 'none' | 'recreate' | Side

type OnDisk = TextVersion | { readonly missing: true } | { readonly damage: string }

/**
 * Keeps a document and its file in step. One routine serves both directions: it reads the file before every
 * write, so a change by anyone else is seen first, whether or not the poll has noticed it yet.
 */
export class FileSync {
  state: SaveState = { kind: 'saved' }
  /** The document that the recovery folder holds, while it cannot go into the file. */
  kept: ProjectDocument | null = null
  private timer: NodeJS.Timeout | undefined
  private dueAt = 0
  private turn: Promise<unknown> = Promise.resolve()
  private isClosed = false
  /** So that undoing a deletion brings back the comments that went with it. */
  private readonly earlier = new LRUCache<ProjectDocument, TextVersion>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: ({ text }) => text.length + 1,
  })

  /** `base` is the last version on which the document and the file agreed. */
  constructor(
    readonly file: string,
    public base: TextVersion,
    private readonly recovery: Recovery,
    private readonly owner: SyncOwner,
  ) {
    watchFile(file, { interval: POLL_MS, persistent: false }, this.onFileChange)
  }

  get hasUnsavedEdits(): boolean {
    return !sameValue(this.base.document, this.owner.document())
  }

  saveSoon(): void {
    if (this.state.kind === 'saved') this.state = { kind: 'saving' }
    this.syncWithin(SAVE_DELAY_MS)
  }

  /** Never rejects: trouble shows in `state`. Gives the path of the copy of any file that `mine` replaced. */
  sync(consent: Consent = 'none'): Promise<string | null> {
    clearTimeout(this.timer)
    this.timer = undefined
    const result = this.turn.then(() => (this.isClosed ? null : this.attempt(consent)))
    this.turn = result
    return result
  }

  async close(): Promise<void> {
    this.isClosed = true
    clearTimeout(this.timer)
    unwatchFile(this.file, this.onFileChange)
    await this.turn
  }

  private readonly onFileChange = (): void => this.syncWithin(0)

  private syncWithin(ms: number): void {
    const dueAt = performance.now() + ms
    if (this.timer && this.dueAt <= dueAt) return
    clearTimeout(this.timer)
    this.dueAt = dueAt
    this.timer = setTimeout(() => void this.sync(), ms).unref()
  }

  private async attempt(consent: Consent): Promise<string | null> {
    const before = this.base
    let copy: string | null = null
    let trouble: SaveState | null
    try {
      trouble = await withLock(this.file, async () => {
        const onDisk = await this.read()
        const objection = this.takeIn(onDisk, consent)
        if (objection && consent !== 'mine') return objection
        if (objection && !('missing' in onDisk)) copy = await this.recovery.keepReplaced()
        if (objection || 'missing' in onDisk || this.hasUnsavedEdits) await this.write()
        return null
      })
    } catch (error) {
      trouble = { kind: 'failed', message: (error as Error).message }
    }
    if (this.base.text !== before.text) await this.recovery.keepLastGood(this.base.text)
    await this.settle(trouble)
    return copy
  }

  private async read(): Promise<OnDisk> {
    try {
      const text = await readText(this.file)
      return text === this.base.text ? this.base : versionOf(text, this.file)
    } catch (error) {
      if (isMissing(error)) return { missing: true }
      if (error instanceof FileError) throw error
      return { damage: (error as Error).message }
    }
  }

  /** Adopts what others have done to the file. Gives the reason, where that must stop the save. */
  private takeIn(onDisk: OnDisk, consent: Consent): SaveState | null {
    if ('missing' in onDisk) {
      const message = `${this.file} is gone: it was moved or deleted, or its drive is not connected.`
      return consent === 'recreate' ? null : { kind: 'failed', message }
    }
    if ('damage' in onDisk) return { kind: 'damaged', message: onDisk.damage }
    const mine = this.owner.document()
    const next = consent === 'theirs' ? onDisk.document : this.withoutChoosing(mine, onDisk.document)
    const both = next ? null : mergeDocuments(this.base.document, mine, onDisk.document)
    const chosen = next ?? (consent === 'both' ? both : null)
    if (!chosen) {
      const message = `${this.file} was changed outside this window while you had unsaved edits.`
      return { kind: 'conflict', message, canKeepBoth: both !== null }
    }
    if (onDisk !== this.base) this.earlier.clear()
    this.base = onDisk
    if (!sameValue(chosen, mine)) this.owner.reload(chosen)
    return null
  }

  /** The document to continue with. There is none if both the file and the window have changes of their own. */
  private withoutChoosing(mine: ProjectDocument, theirs: ProjectDocument): ProjectDocument | null {
    if (sameValue(theirs, this.base.document) || sameValue(theirs, mine)) return mine
    return this.hasUnsavedEdits ? null : theirs
  }

  private async write(): Promise<void> {
    const document = this.owner.document()
    // Undo must not put back links that have moved out, as they may have been changed or forgotten since.
    if (!mayEmbedLinks(this.base.text)) this.earlier.set(this.base.document, this.base)
    const version = this.earlier.get(document) ?? rewriteVersion(this.base, document)
    await writeProjectFile(this.file, version.text)
    this.base = version
  }

  private async settle(trouble: SaveState | null): Promise<void> {
    const document = this.owner.document()
    if (trouble && this.hasUnsavedEdits) {
      if (this.kept !== document && (await this.recovery.unsaved.keep({ base: this.base.text, document })))
        this.kept = document
    } else if (this.kept) {
      this.kept = null
      await this.recovery.unsaved.forget()
    }
    const state = trouble ?? { kind: this.hasUnsavedEdits ? 'saving' : 'saved' }
    // A full disk or a read-only folder can come right without the file changing.
    if (state.kind === 'failed') this.syncWithin(RETRY_DELAY_MS)
    if (sameValue(state, this.state)) return
    this.state = state
    this.owner.onState()
  }
}
