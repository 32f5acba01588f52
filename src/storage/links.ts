/**
 * A project's links, one file each in `links/`. They are facts about other files and no part of the game's
 * data, so undo, snapshots and comparisons never see them. They are read afresh for every use.
 */
import { rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { InputError } from '../core/problem'
import type { Json } from '../core/project/document'
import { isListName } from '../core/project/fields'
import { childOf, holdsNothing, isJsonObject } from '../core/project/json'
import { formatDocument, parseJson } from '../core/project/text'
import { parseMapping, tableKey, type LinkedTable, type Mapping } from '../core/tables/mapping'
import type { DamagedFile } from '../ipc/commands/snapshots'
import { digest } from './digest'
import { fileNameFor } from './file-name'
import { cannot, kindOf, readText } from './files'
import { recordFiles, refuseLink, writeRecord } from './records'

export const LINK_SUFFIX = '.link.json'

export interface SavedLinks {
  /** In the order in which they were made. */
  readonly mappings: readonly Mapping[]
  readonly damaged: readonly DamagedFile[]
}

export type LinkChange = (mappings: readonly Mapping[]) => readonly Mapping[]

/** A project file of another name may share its folder with others, so its links are kept apart from theirs. */
export function linksFolder(projectFile: string): string {
  const name = basename(projectFile).replace(/\.json$/i, '')
  return join(dirname(projectFile), name.toLowerCase() === 'balance' ? 'links' : `${name}.links`)
}

function pathFor(projectFile: string, table: LinkedTable): string {
  const name = [fileNameFor(basename(table.file), 'table'), table.list, digest(tableKey(table)).slice(0, 8)]
  return join(linksFolder(projectFile), name.join('-') + LINK_SUFFIX)
}

/** One line for each column and each row, so that a change shows in version control as the row that changed. */
function textOf(entry: unknown): string {
  const json = JSON.parse(JSON.stringify(entry)) as Json
  return formatDocument(isJsonObject(json) ? json : { entry: json })
}

export function mayEmbedLinks(projectText: string): boolean {
  return projectText.includes('"imports"')
}

/** The links under `imports` in a project file of the first release, by the path that each is to have. */
async function embeddedLinks(projectFile: string): Promise<Map<string, Json>> {
  const imports = await readText(projectFile)
    .then((text) => (mayEmbedLinks(text) ? childOf(parseJson(text, projectFile), 'imports') : null))
    .catch(() => null)
  const entries = Array.isArray(imports) ? imports : imports && !holdsNothing(imports) ? [imports] : []
  return new Map(
    entries.map((entry, index) => {
      const [file, list, sheet] = ['file', 'list', 'sheet'].map((key) => childOf(entry, key))
      const table = {
        file: typeof file === 'string' ? file : `${index}`,
        sheet,
        list: isListName(list) ? list : 'weapons',
      }
      return [
        pathFor(projectFile, table as LinkedTable),
        isJsonObject(entry) ? { ...entry, order: index + 1 } : entry,
      ]
    }),
  )
}

/** To be called before a project file is replaced, as what is saved never has an `imports` key. */
export async function moveEmbeddedLinks(projectFile: string): Promise<void> {
  for (const [path, entry] of await embeddedLinks(projectFile)) {
    if (!(await kindOf(path))) await writeRecord(path, textOf(entry))
  }
}

async function survey(projectFile: string): Promise<{ sound: Map<string, Mapping>; damaged: DamagedFile[] }> {
  const embedded = await embeddedLinks(projectFile)
  const files = (await recordFiles(linksFolder(projectFile))).filter((file) => file.endsWith(LINK_SUFFIX))
  const found = new Map<string, readonly [string, Mapping]>()
  const damaged: DamagedFile[] = []
  for (const file of new Set([...files, ...embedded.keys()])) {
    try {
      await refuseLink(file)
      const mapping = files.includes(file)
        ? parseMapping(parseJson(await readText(file), file), file)
        : parseMapping(embedded.get(file), `${projectFile}, imports`)
      if (!found.has(tableKey(mapping))) found.set(tableKey(mapping), [file, mapping])
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      damaged.push({
        file,
        message: `A link is damaged. ${error.message} Mend it, delete it, or import its table again.`,
      })
    }
  }
  return {
    sound: new Map([...found.values()].sort(([, a], [, b]) => (a.order ?? 0) - (b.order ?? 0))),
    damaged,
  }
}

export async function readLinks(projectFile: string): Promise<SavedLinks> {
  const { sound, damaged } = await survey(projectFile)
  return { mappings: [...sound.values()], damaged }
}

/** Touches only the files of links that change. The caller holds the project's lock. */
export async function changeLinks(projectFile: string, change: LinkChange): Promise<void> {
  const { sound } = await survey(projectFile)
  const old = new Map([...sound].map(([path, mapping]) => [tableKey(mapping), { path, mapping }]))
  for (const mapping of change([...sound.values()])) {
    const before = old.get(tableKey(mapping))
    old.delete(tableKey(mapping))
    const text = textOf(parseMapping(mapping, mapping.file))
    if (!before || text !== textOf(before.mapping))
      await writeRecord(before?.path ?? pathFor(projectFile, mapping), text)
  }
  for (const { path } of old.values()) await rm(path, { force: true }).catch(cannot('write', path))
}
