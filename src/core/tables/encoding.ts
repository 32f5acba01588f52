import chardet from 'chardet'
import iconv from 'iconv-lite'
import { InputError } from '../problem'
import { applySplices, inTextOrder, type Splice } from './table'

export interface TextFile {
  readonly text: string
  readonly guessedEncoding?: string
  /** The file's bytes with these spans of `text` replaced, in its own encoding. */
  splice(splices: readonly Splice[]): Uint8Array
}

const BYTE_ORDER_MARKS = [
  { encoding: 'utf-8', bytes: [0xef, 0xbb, 0xbf] },
  { encoding: 'utf-32le', bytes: [0xff, 0xfe, 0, 0] },
  { encoding: 'utf-16le', bytes: [0xff, 0xfe] },
  { encoding: 'utf-16be', bytes: [0xfe, 0xff] },
]
const NON_LATIN = /^(windows-125[1356]|KOI8-R|Shift_JIS|EUC-..|GB18030|Big5)$/
const SAMPLE_BYTES = 65_536

export function decodeText(bytes: Uint8Array, chosenEncoding?: string): TextFile {
  if (chosenEncoding !== undefined && !iconv.encodingExists(chosenEncoding)) {
    throw new InputError(
      `"${String(chosenEncoding)}" is not an encoding. Try utf-8, windows-1252 or shift_jis.`,
    )
  }
  const mark = BYTE_ORDER_MARKS.find((mark) => mark.bytes.every((byte, index) => bytes[index] === byte))
  const start = mark?.bytes.length ?? 0
  const known = mark?.encoding ?? chosenEncoding ?? unicodeEncoding(bytes)
  const encoding = known ?? legacyEncoding(bytes.subarray(0, SAMPLE_BYTES))
  const decode = (content: Uint8Array): string =>
    iconv.decode(content.subarray(start), encoding, { stripBOM: false })
  const text = decode(bytes)

  function splice(splices: readonly Splice[]): Uint8Array {
    const parts: Uint8Array[] = [bytes.subarray(0, start)]
    let character = 0
    let byte = start
    for (const next of inTextOrder(splices)) {
      const kept = iconv.encode(text.slice(character, next.start), encoding).length
      parts.push(bytes.subarray(byte, byte + kept), iconv.encode(next.text, encoding))
      byte += kept + iconv.encode(text.slice(next.start, next.end), encoding).length
      character = next.end
    }
    const result = concatBytes([...parts, bytes.subarray(byte)])
    if (decode(result) !== applySplices(text, splices)) {
      throw new InputError(
        `The new text cannot be saved in this file's encoding (${encoding}). Save it as UTF-8.`,
      )
    }
    return result
  }

  return { text, splice, guessedEncoding: known ? undefined : encoding }
}

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0))
  let offset = 0
  for (const part of parts) {
    whole.set(part, offset)
    offset += part.length
  }
  return whole
}

function unicodeEncoding(bytes: Uint8Array): string | undefined {
  // Separators and digits give UTF-16 away: every other byte of them is zero.
  const sample = bytes.subarray(0, 512)
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length
  if (zeros(1) > sample.length / 8) return 'utf-16le'
  if (zeros(0) > sample.length / 8) return 'utf-16be'
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    return 'utf-8'
  } catch {
    return undefined
  }
}

/** Detection is unreliable on a few accents, so it is asked only where whole words are outside ASCII. */
function legacyEncoding(sample: Uint8Array): string {
  const hasForeignWord = /[\x80-\xff]{4}/.test(iconv.decode(sample, 'latin1'))
  const detected = hasForeignWord
    ? chardet.analyse(sample).find(({ name }) => NON_LATIN.test(name))
    : undefined
  return detected?.name ?? 'windows-1252'
}
