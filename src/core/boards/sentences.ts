import { sumOf } from '../arithmetic'
import { LISTS, type ListName } from '../project/fields'
import type { NameOf } from '../project/rows'
import { inWords } from '../project/spelling'
import { measureName } from '../wording/figures'
import { formatCount } from '../wording/numbers'
import type { Board, Choice, Item } from './board'
import { boardOf } from './boards'
import type { Cell, Solution } from './cell'
import { nounsOf } from './nouns'
import type { Standing, Verdicts } from './verdicts'

export interface Sentence {
  readonly text: string
  readonly kind:
    'dominant' | 'almostNever' | 'noChoice' | 'balanced' | 'trait' | 'draws' | 'inDoubt' | 'approximate'
  readonly list?: ListName
  readonly id?: string
}

const ITEM_KINDS = ['dominant', 'almostNever', 'inDoubt'] as const

/** "1 enemy", "12 enemies". */
export function countOf(list: ListName, count: number): string {
  return formatCount(count, LISTS[list].singular, nounsOf(list).many)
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
export function noChoiceReason({ board, noChoice, measure, columns }: Verdicts): string | null {
  const obstacles = new Set(columns.map(({ obstacle }) => obstacle))
  const [row, column] = [boardOf(board).rows, boardOf(board).columns].map((list) => LISTS[list].singular)
  const reasons = {
    empty: `The tier needs at least one ${row} and one ${column}.`,
    oneRow: `The tier has only one ${row}, so no ${column} offers a real choice.`,
    unbeaten: obstacles.has('cost')
      ? `No ${row} has enough health left against any ${column} for the choice to matter.`
      : obstacles.has('draw')
        ? `No ${column} offers a real choice, as fights run out of turns before they are won.`
        : `No ${row} beats any ${column} often enough for the choice to matter.`,
    alike: `No ${column} offers a real choice by ${measureName(measure)}: against each, every ${row} does about equally well.`,
  }
  return noChoice && reasons[noChoice]
}

/** Follows a verdict's evidence, so that a fight which never ends is not taken for one that is lost. */
export function drawsNote({ draws }: Standing): string {
  return draws > 0 ? ` Against ${draws} it mostly runs out of turns.` : ''
}

/** What a tier is judged by, and why. */
export function leadNote({ measure, thresholds }: Verdicts): string {
  const isByCost = thresholds.measure === 'auto' && measure !== 'win'
  return `Judged by ${measureName(measure)}${isByCost ? ', as most fights are nearly always won' : ''}.`
}

const MAX_NAMED = 3

function drawSentences({ board, columns }: Verdicts, nameOf: NameOf): Sentence[] {
  const drawn = columns.filter(({ draws }) => draws > 0)
  if (drawn.length === 0) return []
  const names = drawn.map(({ id }) => nameOf(boardOf(board).columns, id))
  const count = formatCount(
    sumOf(drawn.map(({ draws }) => draws)),
    'matchup mostly ends',
    'matchups mostly end',
  )
  const text = `${count} in a draw, against ${inWords(names, MAX_NAMED)}. Raise the turn limit to see who would win.`
  return [{ text, kind: 'draws' }]
}

/** The first few reasons why a result is approximate. */
export function reasonsInShort(reasons: readonly string[]): string {
  const named = reasons.slice(0, MAX_NAMED).map((reason) => reason.replace(/\.$/, ''))
  const more = reasons.length - named.length
  return `${named.join('; ')}${more > 0 ? `; and ${more} more` : ''}.`
}

/** Why some of these results are approximate, each reason once. */
export function reasonsAmong(results: readonly Pick<Solution, 'approximate'>[]): string[] {
  return [...new Set(results.flatMap(({ approximate = [] }) => approximate))]
}

function approximateSentences({ approximate }: Verdicts): Sentence[] {
  if (!approximate) return []
  const count = formatCount(approximate.cells, 'battle is', 'battles are')
  const text = `${count} approximate, as the game does more than is modelled. ${reasonsInShort(approximate.reasons)}`
  return [{ text, kind: 'approximate' }]
}

function standingText(
  board: Board,
  standing: Standing,
  { realChoices, measure }: Verdicts,
  nameOf: NameOf,
): string {
  const { dominant, almostNever, amongBest, farBehind, inDoubt } = standing
  const subject = subjectName(board, standing, 'indefinite', nameOf)
  if (!dominant && !almostNever)
    return `${subject} is too close to a verdict to call by ${measureName(measure)}. Lower the target error to settle it.`
  const columns = countOf(board.columns, realChoices)
  const record = `among the best by ${measureName(measure)} against ${amongBest || 'none'} of the ${columns} where the choice matters`
  const caveat = drawsNote(standing) + (inDoubt ? ' Sampling error could change this verdict.' : '')
  return dominant
    ? `${subject} is dominant: ${record}.${caveat}`
    : `${subject} is almost never worth using: ${record}, and far behind against ${farBehind || 'none'}.${caveat}`
}

/** A tier's summary in a designer's words. */
export function summarySentences(verdicts: Verdicts, nameOf: NameOf): Sentence[] {
  const reason = noChoiceReason(verdicts)
  const caveats = [...drawSentences(verdicts, nameOf), ...approximateSentences(verdicts)]
  if (reason !== null) return [{ text: reason, kind: 'noChoice' }, ...caveats]

  const board = boardOf(verdicts.board)
  const items = ITEM_KINDS.flatMap((kind) =>
    verdicts.standings
      .filter((standing) => ITEM_KINDS.find((each) => standing[each]) === kind)
      .map((standing): Sentence => {
        const text = standingText(board, standing, verdicts, nameOf)
        return { text, kind, list: standing.list, id: standing.id }
      }),
  )
  const judged = [board.rows, ...(board.choices ?? []).map(({ list }) => list)]
  const nouns = judged.map((list) => LISTS[list].singular).join(' or ')
  if (items.length === 0)
    items.push({
      text: `No ${nouns} dominates by ${measureName(verdicts.measure)}, and each is worth using somewhere.`,
      kind: 'balanced',
    })

  const traits = (board.traits ?? []).flatMap(({ id, sentence }): Sentence[] => {
    const holders = verdicts.columns.filter((column) => column.traits.includes(id))
    if (holders.length === 0) return []
    const { columns } = board
    const who = holders.length === 1 ? nameOf(columns, holders[0].id) : countOf(columns, holders.length)
    return [{ text: sentence(who), kind: 'trait' }]
  })
  return [...items, ...traits, ...caveats]
}
