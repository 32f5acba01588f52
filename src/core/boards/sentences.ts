import { LISTS, type ListName } from '../project/fields'
import type { NameOf } from '../project/rows'
import { formatCount } from '../wording/numbers'
import type { Board, Choice, Item } from './board'
import { boardOf } from './boards'
import type { Cell } from './cell'
import type { Standing, Verdicts } from './verdicts'

export interface Sentence {
  readonly text: string
  readonly kind: 'dominant' | 'almostNever' | 'noChoice' | 'balanced' | 'trait' | 'inDoubt'
  readonly list?: ListName
  readonly id?: string
}

const ITEM_KINDS = ['dominant', 'almostNever', 'inDoubt'] as const

/** "1 enemy", "12 enemies". */
export function countOf(list: ListName, count: number): string {
  return formatCount(count, LISTS[list].singular, LISTS[list].label.toLowerCase())
}

/** "Knife against Wolf". */
export function matchupName({ board, row, column }: Cell, nameOf: NameOf): string {
  const { rows, columns } = boardOf(board)
  return `${nameOf(rows, row)} against ${nameOf(columns, column)}`
}

/** An item as the subject of a sentence about its verdict. */
export function subjectName(board: Board, item: Item, form: keyof Choice['subject'], nameOf: NameOf): string {
  const name = nameOf(item.list, item.id)
  return board.choices?.find(({ list }) => list === item.list)?.subject[form](name) ?? name
}

/** Why no column offers a real choice. Null where one does. */
export function noChoiceReason({ board, noChoice }: Verdicts): string | null {
  const [row, column] = [boardOf(board).rows, boardOf(board).columns].map((list) => LISTS[list].singular)
  const reasons = {
    empty: `The tier needs at least one ${row} and one ${column}.`,
    oneRow: `The tier has only one ${row}, so no ${column} offers a real choice.`,
    unbeaten: `No ${row} beats any ${column} often enough for the choice to matter.`,
    alike: `No ${column} offers a real choice: against each, either no ${row} wins or all do about equally well.`,
  }
  return noChoice && reasons[noChoice]
}

function standingText(board: Board, standing: Standing, realChoices: number, nameOf: NameOf): string {
  const { dominant, almostNever, amongBest, farBehind, inDoubt } = standing
  const subject = subjectName(board, standing, 'indefinite', nameOf)
  if (!dominant && !almostNever)
    return `${subject} is too close to a verdict to call. Lower the target error to settle it.`
  const columns = countOf(board.columns, realChoices)
  const record = `among the best against ${amongBest || 'none'} of the ${columns} where the choice matters`
  const caveat = inDoubt ? ' Sampling error could change this verdict.' : ''
  return dominant
    ? `${subject} is dominant: ${record}.${caveat}`
    : `${subject} is almost never worth using: ${record}, and far behind against ${farBehind || 'none'}.${caveat}`
}

/** A tier's summary in a designer's words. */
export function summarySentences(verdicts: Verdicts, nameOf: NameOf): Sentence[] {
  const reason = noChoiceReason(verdicts)
  if (reason !== null) return [{ text: reason, kind: 'noChoice' }]

  const board = boardOf(verdicts.board)
  const items = ITEM_KINDS.flatMap((kind) =>
    verdicts.standings
      .filter((standing) => ITEM_KINDS.find((each) => standing[each]) === kind)
      .map((standing): Sentence => {
        const text = standingText(board, standing, verdicts.realChoices, nameOf)
        return { text, kind, list: standing.list, id: standing.id }
      }),
  )
  const judged = [board.rows, ...(board.choices ?? []).map(({ list }) => list)]
  const nouns = judged.map((list) => LISTS[list].singular).join(' or ')
  if (items.length === 0)
    items.push({ text: `No ${nouns} dominates, and each is worth using somewhere.`, kind: 'balanced' })

  const traits = (board.traits ?? []).flatMap(({ id, sentence }): Sentence[] => {
    const holders = verdicts.columns.filter((column) => column.traits.includes(id))
    if (holders.length === 0) return []
    const { columns } = board
    const who = holders.length === 1 ? nameOf(columns, holders[0].id) : countOf(columns, holders.length)
    return [{ text: sentence(who), kind: 'trait' }]
  })
  return [...items, ...traits]
}
