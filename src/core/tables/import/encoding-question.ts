import { InputError, unlessFaulty } from '../../problem'
import type { ListName } from '../../project/fields'
import { decodeText, type EncodingError } from '../encoding'
import { NOT_A_TABLE } from '../text-checks'
import { refused } from './preview'
import { ENCODINGS, type Answer } from './reading-types'
import type { ImportPlan } from './types'

const LINE_FEED = 10
const SAMPLE_BYTES = 65_536
const FOREIGN_WORD = /[^\s,;"|]{0,12}[^\p{ASCII}][^\s,;"|]{0,16}/u

/** The plan for a file that cannot be opened until the user says what its bytes are. */
export function askForEncoding(
  bytes: Uint8Array,
  error: EncodingError,
  list: ListName = 'enemies',
): ImportPlan {
  const answers = readings(bytes, error.encoding)
  if (answers.length === 0) throw new InputError(NOT_A_TABLE)
  const message = `The encoding is in doubt: line ${error.line} is not ${error.encoding.toUpperCase()} text. Choose the reading that looks right, or save the file as UTF-8.`
  return {
    preview: {
      ...refused(message, []),
      questions: [{ about: 'encoding', message, answers }],
      list,
      tables: [],
      sheetNames: [],
      sheet: '',
      headerRow: 0,
      topRows: [],
      columns: [],
      sample: [],
      rowCount: 0,
      fillable: [],
      usesSavedMapping: false,
      hasChanged: true,
    },
    changes: [],
    mappings: [],
  }
}

/** A word of the file as each encoding reads it, so that the user need only pick the one that looks right. */
function readings(bytes: Uint8Array, failed: string): Answer[] {
  const firstForeign = bytes.findIndex((byte) => byte > 127)
  const start = bytes.lastIndexOf(LINE_FEED, firstForeign) + 1
  const end = bytes.indexOf(LINE_FEED, start + SAMPLE_BYTES)
  const sample = bytes.subarray(start, end < 0 ? undefined : end)
  if (sample.includes(0)) return []
  return Object.entries(ENCODINGS).flatMap(([encoding, label]) => {
    const word = FOREIGN_WORD.exec(unlessFaulty(() => decodeText(sample, encoding).text) ?? '')?.[0]
    return word && encoding !== failed ? { label: `${word} (${label})`, choices: { encoding } } : []
  })
}
