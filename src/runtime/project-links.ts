import { dirname, relative, resolve, sep } from 'node:path'
import type { ProjectDocument } from '../core/project/document'
import { LIST_NAMES } from '../core/project/fields'
import { followRenames, renamedTargets, replayLinks } from '../core/tables/link-changes'
import { isMapping, withLinks, type Link } from '../core/tables/link'
import { isInside, kindOf } from '../storage/files'
import {
  allLinks,
  changeLinks,
  readLinks,
  savedLinks,
  type LinkChange,
  type SavedLinks,
} from '../storage/links'
import { withLock } from '../storage/lock'

export interface LinksOwner {
  readonly file: string
  readonly document: ProjectDocument
  readonly isSaved: boolean
}

interface Waiting {
  readonly change: LinkChange
  readonly needsSavedData: boolean
}

/**
 * The links of an open project. A link never claims an import that the saved data lacks: after a crash the
 * missing rows would pass for deleted, and the old numbers for tuned. So an import's links wait for its save.
 */
export class ProjectLinks {
  private readonly waiting: Waiting[] = []
  /** By the document that each import made. */
  private readonly imports = new WeakMap<
    ProjectDocument,
    { before: readonly Link[]; after: readonly Link[] }
  >()
  private turn: Promise<unknown> = Promise.resolve()
  private followed: ProjectDocument
  /** For Save As, once the folder has vanished. */
  private lastRead: readonly Link[] = []

  constructor(
    private readonly owner: LinksOwner,
    private readonly onFailure: (error: Error) => void,
  ) {
    this.followed = owner.document
  }

  read(): Promise<SavedLinks> {
    this.noteRenames()
    return this.inTurn(async () => {
      const saved = await readLinks(this.owner.file)
      if (await kindOf(this.owner.file)) this.lastRead = allLinks(saved)
      return savedLinks(
        this.waiting.reduce((all, { change }) => change(all), this.lastRead),
        saved.damaged,
      )
    })
  }

  /** `step` is the document that the import made, if it changed any data. */
  imported(before: readonly Link[], made: readonly Link[], step: ProjectDocument | null): void {
    if (step) this.imports.set(step, { before, after: withLinks(before, made) })
    this.waiting.push({ change: (all) => withLinks(all, made), needsSavedData: true })
  }

  writtenBack(made: readonly Link[]): void {
    this.waiting.push({ change: (all) => withLinks(all, made), needsSavedData: false })
  }

  /** An import that is undone was never taken in, so the file's changes count as new again. */
  undone(step: ProjectDocument): void {
    const links = this.imports.get(step)
    if (!links) return
    this.waiting.push({ change: (all) => replayLinks(all, links.after, links.before), needsSavedData: false })
    void this.save()
  }

  redone(step: ProjectDocument): void {
    const links = this.imports.get(step)
    if (links)
      this.waiting.push({
        change: (all) => replayLinks(all, links.before, links.after),
        needsSavedData: true,
      })
  }

  /** The unsaved edits are being discarded, and any import among them. */
  dropUnsaved(): void {
    this.waiting.splice(0, Infinity, ...this.waiting.filter(({ needsSavedData }) => !needsSavedData))
  }

  /** Never rejects. What cannot be saved yet stays in memory, and is tried again at the next save. */
  save(): Promise<void> {
    this.noteRenames()
    return this.inTurn(async () => {
      while (this.waiting.length > 0 && (this.owner.isSaved || !this.waiting[0].needsSavedData)) {
        const { file } = this.owner
        const [{ change }] = this.waiting
        await withLock(file, () => changeLinks(file, (all) => (this.lastRead = change(all))))
        this.waiting.shift()
      }
    }).catch(this.onFailure)
  }

  /** Links keep to the same files, except where the new folder has a file of its own under the same name. */
  async copyTo(projectFile: string): Promise<void> {
    const [from, to] = [dirname(this.owner.file), dirname(projectFile)]
    const copies = await Promise.all(
      allLinks(await this.read()).map(async (link) => {
        const path = resolve(from, link.file)
        const hasOwn = isInside(from, path) && (await kindOf(resolve(to, link.file)))
        return hasOwn ? link : { ...link, file: relative(to, path).replaceAll(sep, '/') }
      }),
    )
    await changeLinks(projectFile, () => copies)
    this.waiting.length = 0
  }

  private noteRenames(): void {
    const [before, after] = [this.followed, this.owner.document]
    this.followed = after
    if (!LIST_NAMES.some((list) => renamedTargets(before, after, list).size > 0)) return
    const change: LinkChange = (all) =>
      all.map((link) => (isMapping(link) ? followRenames(link, before, after) : link))
    this.waiting.push({ change, needsSavedData: true })
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work)
    this.turn = result.catch(() => undefined)
    return result
  }
}
