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

/** What is kept of one project outside its folder, against the day that its file is damaged or cannot be saved. */
export class Recovery {
  private readonly folder: string
  private readonly lastGoodFile: string
  private readonly unsavedFile: string

  constructor(
    root: string,
    private readonly file: string,
  ) {
    this.folder = join(root, digest(file))
    this.lastGoodFile = join(this.folder, 'last-good.json')
    this.unsavedFile = join(this.folder, 'unsaved.json')
  }

  lastGood(): Promise<string | null> {
    return readText(this.lastGoodFile).catch(() => null)
  }

  keepLastGood(text: string): Promise<void> {
    return writeAtomically(this.lastGoodFile, text).catch(() => undefined)
  }

  unsaved(): Promise<UnsavedWork | null> {
    return readText(this.unsavedFile)
      .then((text) => JSON.parse(text) as UnsavedWork)
      .catch(() => null)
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

  /** Copies the project's file, byte for byte, before the user's version replaces it. Gives the copy's path. */
  async keepReplaced(): Promise<string> {
    const copy = join(this.folder, `${new Date().toISOString().replace(/[:.]/g, '-')}-${basename(this.file)}`)
    await writeAtomically(copy, await readBytes(this.file))
    return copy
  }
}
