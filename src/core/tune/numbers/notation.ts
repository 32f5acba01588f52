/** A span as the command line takes it: `enemies.wolf.health=40..80:5`. */
import { readNumber } from '../../editing/number-text'
import { InputError, type Path } from '../../problem'
import type { ProjectDocument } from '../../project/document'
import { isListName, LIST_NAMES, type ListName } from '../../project/fields'
import { fieldText } from '../../project/place'
import { quoted, Speller } from '../../project/spelling'
import { idsOf } from '../../project/vocabulary'
import { numbersOf, rowPath } from './catalog'
import { knobAt } from './knob'
import { finestStep, spanFault, type Span } from './span'

const NOTATION = /^(.+)=([^=:]+?)\.\.([^=:]+)(?::([^=:]+))?$/s
const EXAMPLE = 'Write LIST.ID.FIELD=LOW..HIGH, as in enemies.wolf.health=40..80, and add :5 for steps of 5.'

/** `mastery[1].accuracy` or `mastery.1.accuracy`; positions count from 0. */
function stepsOf(field: string): Path {
  const keys = field.replace(/\[(\d+)\]/g, '.$1').split('.')
  return keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key))
}

/** An id may hold dots itself, so the longest that fits wins. */
function rowNamed(doc: ProjectDocument, list: ListName, rest: string): [Path, string] {
  const ids = idsOf(doc, list)
  const [id] = ids.filter((each) => rest.startsWith(`${each}.`)).sort((a, b) => b.length - a.length)
  const row = id === undefined ? null : rowPath(doc, list, id)
  if (row) return [row, rest.slice(id.length + 1)]
  if (ids.includes(rest)) throw new InputError(`The field is missing. ${EXAMPLE}`)
  const typed = rest.split('.')[0]
  const advice = new Speller().offer(typed, ids, 'The list is empty.')
  throw new InputError(`There is no ${quoted(typed)} in ${list}. ${advice}`)
}

function pathNamed(doc: ProjectDocument, name: string): Path {
  const [list] = name.split('.')
  const rest = name.slice(list.length + 1)
  const lists = [...LIST_NAMES, 'rules', 'progression']
  if (!lists.includes(list))
    throw new InputError(`There is no list ${quoted(list)}. ${new Speller().offer(list, lists)}`)
  const [owner, field] = isListName(list) ? rowNamed(doc, list, rest) : [[list], rest]
  const path = [...owner, ...stepsOf(field)]
  if (knobAt(doc, path)) return path
  const fields = numbersOf(doc, owner).map((each) => fieldText(each.slice(owner.length)))
  const advice = new Speller().offer(field, fields, 'This row has none.')
  throw new InputError(`${quoted(field)} is no number here. ${advice}`)
}

export function readSpan(doc: ProjectDocument, text: string): Span {
  const [, name, ...written] = NOTATION.exec(text) ?? []
  const [from, to, step] = written.map((number: string | undefined) =>
    number === undefined ? undefined : readNumber(number),
  )
  if (typeof from !== 'number' || typeof to !== 'number' || step === null) throw new InputError(EXAMPLE)
  const knob = knobAt(doc, pathNamed(doc, name))!
  const span = { path: knob.path, from, to, step: step ?? finestStep(knob, [from, to]) }
  const fault = spanFault(knob, span)
  if (fault) throw new InputError(fault)
  return span
}
