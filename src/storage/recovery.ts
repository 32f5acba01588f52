import { basename, join } from 'node:path'
import type { ProjectDocument } from '../core/project/document'
import { withoutLinks } from '../core/project/format-version'
import { digest } from './digest'
import { readBytes, readText, writeAtomically } from './files'
import { UnsavedEdits } from './unsaved-edits'

export interface LabelledDocument {
  readonly label: string
  readonly document: ProjectDocument
}

/** This user's files for one project, outside its folder: the last good version, unsaved edits and the baseline. */
export class Recovery {
  readonly unsaved: UnsavedEdits
  private readonly folder: string
  private readonly lastGoodFile: string
  private readonly baselineFile: string

  constructor(
    root: string,
    private readonly file: string,
  ) {
    this.folder = join(root, digest(file))
    this.lastGoodFile = join(this.folder, 'last-good.json')
    this.unsaved = new UnsavedEdits(this.folder)
    this.baselineFile = join(this.folder, 'baseline.json')
  }

  lastGood(): Promise<string | null> {
    return readText(this.lastGoodFile).catch(() => null)
  }

  keepLastGood(text: string): Promise<void> {
    return writeAtomically(this.lastGoodFile, text).catch(() => undefined)
  }

  baseline(): Promise<LabelledDocument | null> {
    return readText(this.baselineFile)
      .then((text) => JSON.parse(text) as LabelledDocument | null)
      .then((pinned) => pinned && { ...pinned, document: withoutLinks(pinned.document) })
      .catch(() => null)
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
