import { rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { ProjectDocument } from '../core/project/document'
import { digest } from './digest'
import { readBytes, readText, writeAtomically } from './files'

export interface UnsavedWork {
  /** The file's text that the edits build on. */
  readonly base: string
  readonly document: ProjectDocument
}

export interface LabelledDocument {
  readonly label: string
  readonly document: ProjectDocument
}

function readKept<T>(file: string): Promise<T | null> {
  return readText(file)
    .then((text) => JSON.parse(text) as T)
    .catch(() => null)
}

/** What this user keeps of one project outside its folder: what would mend it, and the baseline that they pinned. */
export class Recovery {
  private readonly folder: string
  private readonly lastGoodFile: string
  private readonly unsavedFile: string
  private readonly baselineFile: string

  constructor(
    root: string,
    private readonly file: string,
  ) {
    this.folder = join(root, digest(file))
    this.lastGoodFile = join(this.folder, 'last-good.json')
    this.unsavedFile = join(this.folder, 'unsaved.json')
    this.baselineFile = join(this.folder, 'baseline.json')
  }

  lastGood(): Promise<string | null> {
    return readText(this.lastGoodFile).catch(() => null)
  }

  keepLastGood(text: string): Promise<void> {
    return writeAtomically(this.lastGoodFile, text).catch(() => undefined)
  }

  unsaved(): Promise<UnsavedWork | null> {
    return readKept(this.unsavedFile)
  }

  /** Gives whether it worked. */
  keepUnsaved(work: UnsavedWork): Promise<boolean> {
    return writeAtomically(this.unsavedFile, JSON.stringify(work)).then(
      () => true,
      () => false,
    )
  }

  forgetUnsaved(): Promise<void> {
    return rm(this.unsavedFile, { force: true }).catch(() => undefined)
  }

  baseline(): Promise<LabelledDocument | null> {
    return readKept(this.baselineFile)
  }

  keepBaseline(baseline: LabelledDocument | null): Promise<void> {
    return writeAtomically(this.baselineFile, JSON.stringify(baseline)).catch(() => undefined)
  }

  /** Copies the project's file, byte for byte, before the user's version replaces it. Gives the copy's path. */
  async keepReplaced(): Promise<string> {
    const copy = join(this.folder, `${new Date().toISOString().replace(/[:.]/g, '-')}-${basename(this.file)}`)
    await writeAtomically(copy, await readBytes(this.file))
    return copy
  }
}
