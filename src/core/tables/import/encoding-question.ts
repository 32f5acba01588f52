import { unlessFaulty } from '../../problem'
import { decodeText, type EncodingError } from '../encoding'
import { ENCODINGS, type Question } from './reading-types'

const LINE_FEED = 10
const SAMPLE_BYTES = 65_536
const FOREIGN_WORD = /[^\s,;"|]{0,12}[^\p{ASCII}][^\s,;"|]{0,16}/u

/** Shows a word of the file as each encoding reads it, so that the user need only pick the one that looks right. */
export function encodingQuestion(bytes: Uint8Array, { line, encoding }: EncodingError): Question {
  const start =
    bytes.lastIndexOf(
      LINE_FEED,
      bytes.findIndex((byte) => byte > 127),
    ) + 1
  const end = bytes.indexOf(LINE_FEED, start + SAMPLE_BYTES)
  const sample = bytes.subarray(start, end < 0 ? undefined : end)
  return {
    about: 'encoding',
    message: `The encoding is in doubt: line ${line} is not ${encoding.toUpperCase()} text. Choose the reading that looks right, or save the file as UTF-8.`,
    answers: Object.entries(ENCODINGS).flatMap(([name, label]) => {
      const word = FOREIGN_WORD.exec(unlessFaulty(() => decodeText(sample, name).text) ?? '')?.[0]
      return word && name !== encoding ? { label: `${word} (${label})`, choices: { encoding: name } } : []
    }),
  }
}
