import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import iconv from 'iconv-lite'
import { InputError } from '../problem'
import { applySplices, inTextOrder, type Splice } from './table'

export interface TextFile {
  readonly text: string
  /** The file's bytes with these spans of `text` replaced, in its own encoding. */
  splice(splices: readonly Splice[]): Uint8Array
}

/** The bytes are not text in Unicode, or in the encoding that was named. Only the user can say what they are. */
export class EncodingError extends InputError {
  constructor(
    readonly encoding: string,
    /** Where the first bad byte is, from 1. */
    readonly line: number,
  ) {
    super(
      `Line ${line} is not ${encoding.toUpperCase()} text. Import the file and choose its encoding, or save it as UTF-8.`,
    )
  }
}

/** A byte order mark decides the encoding, then the user's choice, and otherwise it is UTF-8. Nothing is guessed. */
export function decodeText(bytes: Uint8Array, chosenEncoding: string = 'utf-8'): TextFile {
  if (!iconv.encodingExists(chosenEncoding)) {
    throw new InputError(
      `"${String(chosenEncoding)}" is not an encoding. Try utf-8, windows-1252 or shift_jis.`,
    )
  }
  const marked = getBOMEncoding(bytes)
  const encoding = marked ?? chosenEncoding
  const text = iconv.decode(bytes, encoding)
  const byteLength = (part: string): number => iconv.encode(part, encoding).length
  const start = marked ? byteLength('\ufeff') : 0

  // A bad byte decodes as U+FFFD, which does not encode to that byte again.
  const bad = text.indexOf('\ufffd')
  if (bad >= 0 && !iconv.encode(text, encoding).equals(bytes.subarray(start))) {
    throw new EncodingError(encoding, text.slice(0, bad).split('\n').length)
  }

  function splice(splices: readonly Splice[]): Uint8Array {
    const parts: Uint8Array[] = [bytes.subarray(0, start)]
    let character = 0
    let byte = start
    for (const next of inTextOrder(splices)) {
      const kept = byteLength(text.slice(character, next.start))
      parts.push(bytes.subarray(byte, byte + kept), iconv.encode(next.text, encoding))
      byte += kept + byteLength(text.slice(next.start, next.end))
      character = next.end
    }
    const result = concatBytes([...parts, bytes.subarray(byte)])
    if (iconv.decode(result, encoding) !== applySplices(text, splices)) {
      throw new InputError(
        `The new text cannot be saved in this file's encoding (${encoding}). Save it as UTF-8.`,
      )
    }
    return result
  }

  return { text, splice }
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
