import { printParseErrorCode, visit } from 'jsonc-parser'
import { InputError } from '../../problem'
import type { Json, JsonObject, ProjectDocument } from '../document'
import { newerFormatMessage, withoutLinks } from '../format-version'
import { isJsonObject, setOwn } from '../json'

const MAX_NESTING = 64
const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7})(?: |$)/m

const SYNTAX_ADVICE: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'This is not JSON. Text and field names go in straight double quotes (").',
  InvalidNumberFormat: 'This number cannot be read. Write it as 12 or 0.5.',
  PropertyNameExpected: 'A field name in double quotes is missing.',
  ValueExpected: 'A value is missing.',
  ColonExpected: 'A colon is missing after the field name.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing } is missing. The file may have been cut short.',
  CloseBracketExpected: 'A closing ] is missing. The file may have been cut short.',
  EndOfFileExpected: 'There is more text after the final bracket. Take it out.',
  UnexpectedEndOfComment: 'This comment is never closed. Add */.',
  UnexpectedEndOfString: 'This text has no closing quote on its line.',
  UnexpectedEndOfNumber: 'This number stops short. Write it as 12 or 0.5.',
  InvalidEscapeCharacter: 'A backslash in text must be doubled: \\\\.',
  InvalidCharacter: 'Text cannot hold a tab or a control character. Write \\t for a tab.',
}

function faultAt(text: string, offset: number, file: string, message: string): InputError {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  return new InputError(
    `${file}, line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${message}`,
  )
}

/** JSON as people type it, with a BOM, comments and trailing commas. Throws an `InputError` that names the line. */
export function parseJson(written: string, file: string): Json {
  const text = written.replace(/^\uFEFF/, '')
  const fail = (offset: number, message: string): never => {
    throw faultAt(text, offset, file, message)
  }
  if (text.trim() === '')
    throw new InputError(`${file} is empty. Restore it from a snapshot or from version control.`)
  const marker = CONFLICT_MARKER.exec(text)
  if (marker)
    fail(
      marker.index,
      'This is a git conflict marker. Finish the merge: keep one side and remove the markers.',
    )

  const top: Json[] = []
  const open: (JsonObject | Json[])[] = [top]
  let key = ''
  const add = (value: Json, offset: number): void => {
    if (value === Infinity || value === -Infinity) fail(offset, 'This number is too large.')
    const parent = open[open.length - 1]
    if (Array.isArray(parent)) parent.push(value)
    else setOwn(parent, key, value)
  }
  const begin = (container: JsonObject | Json[], offset: number): void => {
    add(container, offset)
    if (open.push(container) > MAX_NESTING + 1)
      fail(offset, `Brackets can be nested ${MAX_NESTING} deep at most.`)
  }
  visit(
    text,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onLiteralValue: add,
      onObjectProperty: (name, offset) => {
        if (Object.hasOwn(open[open.length - 1], name)) {
          fail(offset, `"${name}" is given twice within one pair of braces. Keep only one.`)
        }
        key = name
      },
      onError: (code, offset) =>
        fail(offset, SYNTAX_ADVICE[printParseErrorCode(code)] ?? 'This is not valid JSON.'),
    },
    { allowTrailingComma: true },
  )
  return top[0]
}

/** Refuses only what cannot be edited safely. Bad values are the resolver's to report. */
export function parseDocument(text: string, file: string): ProjectDocument {
  const doc = parseJson(text, file)
  if (!isJsonObject(doc)) {
    throw new InputError(
      `${file} is not a project, which starts with { "format": 1. To bring in a table, import it.`,
    )
  }
  const refusal = newerFormatMessage(doc)
  if (refusal) throw new InputError(`${file}: ${refusal}`)
  return withoutLinks(doc)
}
