/**
 * A project's links, one file each in `links/`. They are facts about other files and no part of the game's
 * data, so undo, snapshots and comparisons never see them. They are read afresh for every use.
 */
import { rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { Json } from '../core/project/document'
import { isListName } from '../core/project/fields'
import { childOf, holdsNothing, isJsonObject } from '../core/project/json'
import { formatDocument, parseJson } from '../core/project/text'
import { isGameLink, isMapping, linkKey, parseLink, type GameLink, type Link } from '../core/tables/link'
import { parseMapping, tableKey, type LinkedTable, type Mapping } from '../core/tables/mapping'
import type { DamagedFile } from '../ipc/commands/snapshots'
import { digest } from './digest'
import { fileNameFor } from './file-name'
import { cannot, kindOf, readText } from './files'
import { parseQuickly } from './parse-quickly'
import { readEach, recordFiles, refuseLink, writeRecord } from './records'

export const LINK_SUFFIX = '.link.json'

export interface SavedLinks {
  /** In the order in which they were made. */
  readonly mappings: readonly Mapping[]
  readonly game?: GameLink
  readonly damaged: readonly DamagedFile[]
}

export function allLinks({ game, mappings }: SavedLinks): readonly Link[] {
  return game ? [game, ...mappings] : mappings
}

export function savedLinks(links: readonly Link[], damaged: readonly DamagedFile[]): SavedLinks {
  return { mappings: links.filter(isMapping), game: links.find(isGameLink), damaged }
}

export type LinkChange = (links: readonly Link[]) => readonly Link[]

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

function linkText(link: Link): string {
  if (!isGameLink(link)) return textOf(parseMapping(link, link.file))
  const { rows, ...head } = link
  const lines = rows.map((row) => JSON.stringify(row)).join(',\n')
  return `${JSON.stringify(head).slice(0, -1)},"rows":[\n${lines}\n]}\n`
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

async function survey(projectFile: string): Promise<{ sound: Map<string, Link>; damaged: DamagedFile[] }> {
  const embedded = await embeddedLinks(projectFile)
  const files = (await recordFiles(linksFolder(projectFile))).filter((file) => file.endsWith(LINK_SUFFIX))
  const found = new Map<string, readonly [string, Link]>()
  const damaged = await readEach(new Set([...files, ...embedded.keys()]), async (file) => {
    await refuseLink(file)
    const link = files.includes(file)
      ? parseLink(parseQuickly(await readText(file), file), file)
      : parseMapping(embedded.get(file), `${projectFile}, imports`)
    if (!found.has(linkKey(link))) found.set(linkKey(link), [file, link])
  })
  const orderOf = (link: Link): number => (isGameLink(link) ? -1 : (link.order ?? 0))
  return {
    sound: new Map([...found.values()].sort(([, a], [, b]) => orderOf(a) - orderOf(b))),
    damaged: damaged.map(({ file, message }) => ({
      file,
      message: `A link is damaged. ${message} Mend it, delete it, or import its source again.`,
    })),
  }
}

export async function readLinks(projectFile: string): Promise<SavedLinks> {
  const { sound, damaged } = await survey(projectFile)
  return savedLinks([...sound.values()], damaged)
}

/** Touches only the files of links that change. The caller holds the project's lock. */
export async function changeLinks(projectFile: string, change: LinkChange): Promise<void> {
  const { sound } = await survey(projectFile)
  const old = new Map([...sound].map(([path, link]) => [linkKey(link), { path, link }]))
  for (const link of change([...sound.values()])) {
    const before = old.get(linkKey(link))
    old.delete(linkKey(link))
    if (link === before?.link) continue
    const text = linkText(link)
    const path = isGameLink(link)
      ? join(linksFolder(projectFile), `game${LINK_SUFFIX}`)
      : pathFor(projectFile, link)
    if (!before || text !== linkText(before.link)) await writeRecord(before?.path ?? path, text)
  }
  for (const { path } of old.values()) await rm(path, { force: true }).catch(cannot('write', path))
}
