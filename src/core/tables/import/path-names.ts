/** What the paths of nested rows mean: `combat.hp` and `armor_class[0].value` go by the key that says what they hold. */
import type { ListName } from '../../project/fields'
import { looksNumeric } from '../cells/read-cell'
import { AMOUNT_KEY } from '../nested/offers'
import { parsePath } from '../nested/path'
import { NAMED_BY_FILE, type Cell } from '../table'
import { isTarget, splitTarget, targetField } from '../targets'
import { fullName } from './aliases'
import { isAttackName, isLooseName, type OpenColumn } from './meanings'
import type { ProjectNames } from './project-names'
import { headerRecogniser } from './recognise'

const LABEL_KEY = /^(?:name|index|id)$/i
const AFFIXES = /^(?:m_|_)?(?:(?:base|default|starting|initial)_?)?|_?(?:bonus|value)$/gi
const MOVES = /^(?:moves|abilities|skills|attacks|actions|spells)$/
/** What lies behind these is another thing than the row. */
const ELSEWHERE = /loot|drop|reward|summon|spawn|evol|upgrade|next|recipe|ingredient/i

/** The field that a usual name stands for. A loose name counts as the one that it most often is. */
export function fieldNamed(list: ListName, name: string): string | undefined {
  if (isLooseName(name)) {
    const field = isAttackName(name) ? 'damage' : 'rating'
    return isTarget(list, field) ? field : undefined
  }
  const [field] = splitTarget(headerRecogniser(list)(name)?.target ?? 'stats')
  return field === 'stats' ? undefined : field
}

/** The field that is read whole though the path leads into it: `aim` for `aim.best`, and `turns` for `turns.min`. */
export function wholeFieldAt(list: ListName, path: string): string | undefined {
  const field = /^(?:aim(?=\.(?:best|weight)$)|turns(?=\.(?:min|max)$))/.exec(path)?.[0]
  return field && isTarget(list, field) ? field : undefined
}

/** The usual name that a path amounts to, if any. */
export function usualName(list: ListName, path: string): string | undefined {
  const words = (parsePath(path) ?? [path]).flatMap((step) => {
    if (typeof step !== 'object') return typeof step === 'string' ? step : []
    return step.flatMap(([, value]) => value ?? [])
  })
  if (words.slice(0, -1).some((word) => ELSEWHERE.test(word))) return undefined
  const [last = '', before] = [words.at(-1), words.at(-2)]
  const isWrapped = before !== undefined && (AMOUNT_KEY.test(last) || LABEL_KEY.test(last))
  const names = [...(before ? [`${before} ${last}`] : []), ...(isWrapped ? [before] : []), last]
  // A base chance to hit is no bonus, whatever is cut off its name.
  const bare = names
    .map((name) => name.replace(AFFIXES, ''))
    .filter((name) => fieldNamed(list, name) !== 'accuracy')
  return [...names, ...bare].find((name) => fieldNamed(list, name))
}

/** The field without which a row of the list would be of no use. */
export function isEssential(list: ListName, field: string | undefined): boolean {
  if (field === 'rating') return !isTarget(list, 'health') && isTarget(list, field)
  return (field === 'health' || field === 'damage') && isTarget(list, field)
}

/** Lists, objects and references are no numbers, and objects are no tags, whatever they are called. */
export function canHold(list: ListName, field: string, cells: readonly Cell[]): boolean {
  const { kind } = targetField(list, field)
  if (kind === 'list') return !cells.some(({ type, text }) => type === 'json' && text.startsWith('[{'))
  if (field === 'turns' || cells.length === 0 || (kind !== 'number' && kind !== 'damage')) return true
  return cells.some((cell) => !cell.refers && (cell.type !== 'json' || looksNumeric(cell, kind)))
}

/** For each column of nested rows, the name that it is recognised by. Empty for one that is to be left alone. */
export function columnNames(
  list: ListName,
  columns: readonly OpenColumn[],
  names: ProjectNames,
  isFolder: boolean,
): string[] {
  const isIdle = ({ cells }: OpenColumn): boolean => isFolder && cells.length === 0
  const own = columns.map((column) => {
    const field = column.header.includes('[') || isIdle(column) ? undefined : fieldNamed(list, column.header)
    return field && canHold(list, field, column.cells) ? field : undefined
  })
  const given = new Set(own)
  const usual = columns.map((column, index) => {
    const { header, cells } = column
    const name = own[index] || isIdle(column) || names.isStat(header) ? undefined : usualName(list, header)
    const field = name && fieldNamed(list, name)
    const isFree = field && field !== 'id' && !given.has(field) && !(field === 'name' && header.includes('['))
    return name && isFree && canHold(list, field, cells) ? name : undefined
  })
  // Of a folder's swords and scrolls, the weapons are the kind that there are more of.
  const fields = usual.map((name) => name && fieldNamed(list, name))
  const isOutnumbered = (index: number): boolean =>
    isFolder &&
    isEssential(list, fields[index]) &&
    columns.some(
      ({ cells }, other) =>
        fields[other] === fields[index] && cells.length > 1.5 * columns[index].cells.length,
    )
  // `stats.defense` beside a plain `hp` is a custom stat, but beside `stats.hp` it is the row's defense.
  const isNestedGame = fields.some((field) => isEssential(list, field))
  const lastKeys = columns.map(({ header }) => /[^.\]]*$/.exec(header)?.[0] ?? '')

  return columns.map((column, index) => {
    const { header, cells } = column
    const [name, last] = [usual[index], lastKeys[index]]
    if (isIdle(column) || header === NAMED_BY_FILE || wholeFieldAt(list, header)) return ''
    if (MOVES.test(fullName(header)) && cells.some(({ refers }) => refers) && isTarget(list, 'moves'))
      return 'moves'
    if (own[index] || names.isStat(header)) return header
    if (name && !isOutnumbered(index) && (isNestedGame || header.includes('[') || AMOUNT_KEY.test(last)))
      return name
    if (header.includes('[') || fieldNamed(list, header)) return ''
    const isTelling = !fieldNamed(list, last) && lastKeys.indexOf(last) === lastKeys.lastIndexOf(last)
    return isNestedGame && isTelling && last !== '' ? last : header
  })
}
