import { unlessFaulty } from '../problem'
import { decodeText, EncodingError } from './encoding'
import { ENCODINGS } from './import/reading-types'
import type { Mapping } from './mapping'
import type { GameFolder } from './nested/game-folder'
import { openTable } from './open-table'
import type { TableFile } from './table'

/** Enough to tell encodings apart, and few enough to search a large file for. */
const MAX_WORDS = 20

/** A link may not name its file's encoding, as those of the first release do not. What it remembers then shows it. */
export function openLinked(bytes: Uint8Array, mapping: Mapping, game?: GameFolder): TableFile {
  try {
    return openTable(bytes, mapping.file, linkedEncoding(bytes, mapping), game)
  } catch (error) {
    const encoding = error instanceof EncodingError && !mapping.encoding && heldEncoding(bytes, mapping)
    if (!encoding) throw error
    return openTable(bytes, mapping.file, encoding, game)
  }
}

/** The link's own, unless its words show that the file has since been saved as UTF-8. */
export function linkedEncoding(bytes: Uint8Array, mapping?: Mapping): string | undefined {
  if (!mapping?.encoding) return undefined
  return heldEncoding(bytes, mapping, [mapping.encoding, 'utf-8']) ?? mapping.encoding
}

/** The encoding in which the file has the most of the link's words that are not ASCII. */
function heldEncoding(
  bytes: Uint8Array,
  { columns, rows }: Mapping,
  encodings: readonly string[] = Object.keys(ENCODINGS),
): string | undefined {
  const words = [...columns.map(({ header }) => header), ...rows.flatMap(({ values }) => values)]
    .filter((value): value is string => typeof value === 'string' && /\P{ASCII}/u.test(value))
    .slice(0, MAX_WORDS)
  const readings = encodings.flatMap((encoding) => {
    const text = unlessFaulty(() => decodeText(bytes, encoding).text)
    return text === null ? [] : { encoding, found: words.filter((word) => text.includes(word)).length }
  })
  const best = readings.sort((a, b) => b.found - a.found).at(0)
  return best && (best.found > 0 || words.length === 0) ? best.encoding : undefined
}
