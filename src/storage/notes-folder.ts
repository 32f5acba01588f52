/**
 * Writes a folder of patch notes, and clears out earlier files that may show items that are now hidden.
 * Each picture and page is sealed with its own digest, which tells it from a file that the user made or edited.
 */
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { digest } from './digest'
import { cannot, readBytes, writeAtomically } from './files'

export interface NotesFile {
  readonly name: string
  readonly contents: string | Uint8Array
}

const OUR_NAMES =
  /^(patch-notes\.(md|txt|html)|(([a-z]+-[a-z]+-)?tier-\d+-(delta|ranking|side-by-side)|card-\d+)\.png)$/
/** The second digest is of the notes that were written with it, as Markdown and BBCode have no room for a seal. */
const SEAL = /Counterweight ([0-9a-f]{32}) ([0-9a-f]{32})/g
/** A PNG ends with an empty chunk of this many bytes. */
const PNG_END = 12

const digestOf = (contents: string | Uint8Array): string => digest(Buffer.from(contents).toString('latin1'))

function textChunk(text: string): Buffer {
  const chunk = Buffer.from(`....tEXtSoftware\0${text}....`, 'latin1')
  chunk.writeUInt32BE(chunk.length - 12, 0)
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4)
  return chunk
}

function wrapped(name: string, seal: string): Buffer {
  return name.endsWith('.png') ? textChunk(seal) : Buffer.from(`<!-- ${seal} -->\n`)
}

const tailOf = (name: string): number => (name.endsWith('.png') ? PNG_END : 0)

function sealed({ name, contents }: NotesFile, notes: NotesFile): Buffer {
  const bytes = Buffer.from(contents)
  if (!/\.(png|html)$/.test(name)) return bytes
  const at = bytes.length - tailOf(name)
  const seal = wrapped(name, `Counterweight ${digestOf(bytes)} ${digestOf(notes.contents)}`)
  return Buffer.concat([bytes.subarray(0, at), seal, bytes.subarray(at)])
}

/** The digests that a file's seal vouches for: its own and its notes'. None where it has been changed. */
function vouchedBy(name: string, bytes: Buffer): string[] {
  const [seal, own, notes] = [...bytes.toString('latin1').matchAll(SEAL)].at(-1) ?? []
  if (seal === undefined) return []
  const [end, wrapper] = [bytes.length - tailOf(name), wrapped(name, seal)]
  const start = end - wrapper.length
  const original = Buffer.concat([bytes.subarray(0, start), bytes.subarray(end)])
  return bytes.subarray(start, end).equals(wrapper) && digestOf(original) === own
    ? [digestOf(bytes), notes]
    : []
}

/**
 * Writes `files`, the notes first, and removes what earlier runs wrote and nobody has changed.
 * `editions` are these same notes in the other formats: one that is in the folder stays, and its pictures are drawn anew.
 * Gives the paths of the files that look like leftovers, but may be the user's.
 */
export async function writeNotesFolder(
  folder: string,
  files: readonly NotesFile[],
  others?: { readonly editions: readonly NotesFile[]; drawPictures(): Promise<NotesFile[]> },
): Promise<string[]> {
  const earlier = new Map<string, Buffer>()
  for (const name of await readdir(folder).catch((): string[] => [])) {
    const bytes = OUR_NAMES.test(name) && (await readBytes(join(folder, name)).catch(() => null))
    if (bytes) earlier.set(name, bytes)
  }
  const ours = new Set([...earlier].flatMap(([name, bytes]) => vouchedBy(name, bytes)))
  const current = (others?.editions ?? []).filter((edition) =>
    earlier.get(edition.name)?.equals(sealed(edition, edition)),
  )
  const linking = current.find(({ name }) => !name.endsWith('.html'))
  const written = [
    ...files.map((file) => ({ name: file.name, contents: sealed(file, files[0]) })),
    ...(linking && files.length === 1
      ? (await others!.drawPictures()).map((file) => ({ ...file, contents: sealed(file, linking) }))
      : []),
  ]
  for (const { name, contents } of written) await writeAtomically(join(folder, name), contents)

  const doubtful: string[] = []
  for (const [name, bytes] of earlier) {
    if ([...written, ...current].some((file) => file.name === name)) continue
    const path = join(folder, name)
    if (!ours.has(digestOf(bytes))) doubtful.push(path)
    else await rm(path).catch(cannot('write', path))
  }
  return doubtful
}
