/** Edits that could not go into the project. Each window keeps its own file, so that none replaces another's. */
import { readdir, readFile, rename, rm, stat } from 'node:fs/promises'
import { uptime } from 'node:os'
import { join } from 'node:path'
import type { ProjectDocument } from '../core/project/document'
import { withoutLinks } from '../core/project/format-version'
import { writeAtomically } from './files'
import { isRunning } from './is-running'

const KEPT_FILE = /^unsaved(?:-(\d+))?\.json$/

export interface UnsavedWork {
  /** The file's text that the edits build on. */
  readonly base: string
  readonly document: ProjectDocument
}

export class UnsavedEdits {
  private readonly name = `unsaved-${process.pid}.json`
  private readonly file: string

  constructor(private readonly folder: string) {
    this.file = join(folder, this.name)
  }

  /** Gives whether it worked. */
  keep(work: UnsavedWork): Promise<boolean> {
    return writeAtomically(this.file, JSON.stringify(work)).then(
      () => true,
      () => false,
    )
  }

  forget(): Promise<void> {
    return rm(this.file, { force: true }).catch(() => undefined)
  }

  /** This window's unsaved edits. If it has none, it adopts those of a window that is no longer running. */
  async takeBack(): Promise<UnsavedWork | null> {
    const names = await this.names()
    for (const name of names.includes(this.name) ? [] : names) {
      if (await this.adopt(name).catch(() => false)) break
    }
    return readFile(this.file, 'utf8')
      .then((text) => JSON.parse(text) as UnsavedWork)
      .then((work) => ({ ...work, document: withoutLinks(work.document) }))
      .catch(() => null)
  }

  async areKeptByOthers(): Promise<boolean> {
    return (await this.names()).some((name) => name !== this.name)
  }

  private async names(): Promise<string[]> {
    return (await readdir(this.folder).catch(() => [])).filter((name) => KEPT_FILE.test(name))
  }

  private async adopt(name: string): Promise<boolean> {
    const file = join(this.folder, name)
    const owner = KEPT_FILE.exec(name)?.[1]
    // After a restart, the owner's process id may be another program's.
    const isSinceRestart = Date.now() - (await stat(file)).mtimeMs < uptime() * 1000
    if (owner && isSinceRestart && isRunning(Number(owner))) return false
    await rename(file, this.file)
    return true
  }
}
