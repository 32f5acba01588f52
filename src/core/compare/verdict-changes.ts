import type { Item } from '../boards/board'
import { boardOf } from '../boards/boards'
import { tierId, type BoardTier } from '../boards/cell'
import { subjectName } from '../boards/sentences'
import { ITEM_VERDICTS, standingsOf, type Verdicts } from '../boards/verdicts'
import type { Measure } from '../measures'
import { LISTS } from '../project/fields'
import type { NameOf } from '../project/rows'

export interface VerdictSubject extends BoardTier, Item {
  /** An item's verdict, `realChoice`, or the id of one of the board's traits. */
  readonly verdict: string
  /** The measure that the tier is judged by. */
  readonly measure: Measure
}

export interface VerdictChange extends VerdictSubject {
  /** Whether the verdict holds in the later version. */
  readonly holds: boolean
  /** True where sampling error could undo it, on either side. */
  readonly inDoubt: boolean
  /** "Sawn-off is no longer dominant". */
  readonly text: string
}

const PHRASES = {
  dominant: { gained: 'is now dominant', lost: 'is no longer dominant' },
  almostNever: { gained: 'is now almost never worth picking', lost: 'is now worth picking' },
}

export function isOnColumn({ verdict }: VerdictSubject): boolean {
  return !Object.hasOwn(PHRASES, verdict)
}

/** Every verdict that the tier could have, whether it holds or not. */
function rulingsOf(verdicts: Verdicts, nameOf: NameOf): VerdictChange[] {
  const { tier, measure } = verdicts
  const board = boardOf(verdicts.board)
  const ruling = (
    list: string,
    { id, inDoubt }: { id: string; inDoubt: boolean },
    { id: verdict, gained, lost }: Record<'id' | 'gained' | 'lost', string>,
    holds: boolean,
  ): VerdictChange => {
    const text = `${subjectName(board, { list, id }, 'definite', nameOf)} ${holds ? gained : lost}`
    return { board: board.id, tier, measure, list, id, verdict, holds, inDoubt, text }
  }
  const offer = `offers a real choice of ${LISTS[board.rows].singular}`
  const realChoice = { id: 'realChoice', gained: `now ${offer}`, lost: `no longer ${offer}` }
  return [
    ...[board.rows, ...(board.choices ?? []).map(({ list }) => list)].flatMap((list) =>
      ITEM_VERDICTS.flatMap((id) =>
        standingsOf(verdicts, list).map((item) => ruling(list, item, { id, ...PHRASES[id] }, item[id])),
      ),
    ),
    ...verdicts.columns.map((column) => ruling(board.columns, column, realChoice, column.realChoice)),
    ...(board.traits ?? []).flatMap((trait) =>
      verdicts.columns.map((column) =>
        ruling(board.columns, column, trait, column.traits.includes(trait.id)),
      ),
    ),
  ]
}

/** For the items that both versions have, and for a new item to pick that arrives with a verdict. */
export function verdictChanges(
  before: Iterable<Verdicts>,
  after: Iterable<Verdicts>,
  nameOf: NameOf,
): VerdictChange[] {
  const tiers = new Map(Array.from(before, (verdicts) => [tierId(verdicts), verdicts]))
  const keyOf = ({ verdict, list, id }: VerdictSubject): string => `${verdict} ${list} ${id}`
  return [...after].flatMap((verdicts) => {
    const earlier = tiers.get(tierId(verdicts))
    if (!earlier) return []
    const rulings = new Map(rulingsOf(earlier, nameOf).map((ruling) => [keyOf(ruling), ruling]))
    return rulingsOf(verdicts, nameOf).flatMap((now) => {
      const was = rulings.get(keyOf(now))
      const isNews = was ? was.holds !== now.holds : now.holds && !isOnColumn(now)
      return isNews ? { ...now, inDoubt: now.inDoubt || was?.inDoubt === true } : []
    })
  })
}
