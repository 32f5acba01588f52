import type { Item } from '../boards/board'
import { boardOf } from '../boards/boards'
import { tierId, type BoardTier, type CellResult } from '../boards/cell'
import { judge } from '../boards/judge'
import { subjectName } from '../boards/sentences'
import { ITEM_VERDICTS, standingsOf, type Verdicts } from '../boards/verdicts'
import { canLead } from '../lead-measures'
import type { Measure } from '../measures'
import { LISTS } from '../project/fields'
import type { NameOf } from '../project/rows'
import { measureName } from '../wording/figures'
import { formatCount } from '../wording/numbers'
import { againstWhom } from './axes'

/** One verdict on one item in one tier, such as whether the Knife is dominant in tier 2. */
export interface VerdictSubject extends BoardTier, Item {
  /** An item's verdict, `realChoice`, or the id of one of the board's traits. */
  readonly verdict: string
  /** The measure that both versions are judged by. */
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

/** A version's sweep, in arrays or in maps. */
export interface JudgedVersion {
  readonly results: { values(): Iterable<CellResult> }
  readonly verdicts: { values(): Iterable<Verdicts> }
}

export interface VerdictChangeOptions {
  /** Default, and for a measure that cannot lead: the later version's lead measure in each tier. */
  readonly measure?: Measure
  /** Keeps only the changes that tell players what to pick, and none that comes from an edited threshold. */
  readonly forPlayers?: boolean
}

const PHRASES = {
  dominant: { gained: 'is now dominant', lost: 'is no longer dominant' },
  almostNever: { gained: 'is now almost never worth picking', lost: 'is now worth picking' },
}
const LESS_BEHIND = 'is far behind less often, but is never among the best'

export function isOnColumn({ verdict }: VerdictSubject): boolean {
  return !Object.hasOwn(PHRASES, verdict)
}

/** "Sword is now dominant, by health left". */
export function verdictSentence({ text, measure }: VerdictChange): string {
  return `${text}, by ${measureName(measure)}`
}

/** Stands for the changes that may be chance alone, which are not told one by one. Empty where there is none. */
export function doubtsNote(changes: readonly VerdictChange[]): string {
  const { length } = changes.filter(({ inDoubt }) => inDoubt)
  if (length === 0) return ''
  return `${formatCount(length, 'verdict is', 'verdicts are')} too close to call. Lower the target error to settle that.`
}

const keyOf = ({ verdict, list, id }: VerdictSubject): string => `${verdict} ${list} ${id}`

/** Every verdict that the tier could have, whether it holds or not. */
function rulingsOf(verdicts: Verdicts, nameOf: NameOf): Map<string, VerdictChange> {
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
  const rulings = [
    ...[board.rows, ...(board.choices ?? []).map(({ list }) => list)].flatMap((list) =>
      ITEM_VERDICTS.flatMap((id) =>
        standingsOf(verdicts, list).map((item) => {
          const neverBest = id === 'almostNever' && item.amongBest === 0
          return ruling(list, item, { id, ...PHRASES[id], ...(neverBest && { lost: LESS_BEHIND }) }, item[id])
        }),
      ),
    ),
    ...verdicts.columns.map((column) => ruling(board.columns, column, realChoice, column.realChoice)),
    ...(board.traits ?? []).flatMap((trait) =>
      verdicts.columns.map((column) =>
        ruling(board.columns, column, trait, column.traits.includes(trait.id)),
      ),
    ),
  ]
  return new Map(rulings.map((one) => [keyOf(one), one]))
}

/** The results that a tier's verdicts rest on, which leaves out the row or column of a failed cell. */
function resultsBehind(verdicts: Verdicts, { results }: JudgedVersion): CellResult[] {
  const rows = new Set(standingsOf(verdicts, boardOf(verdicts.board).rows).map(({ id }) => id))
  const columns = new Set(verdicts.columns.map(({ id }) => id))
  return [...results.values()].filter(
    (result) => tierId(result) === tierId(verdicts) && rows.has(result.row) && columns.has(result.column),
  )
}

function realChoicesIn({ columns }: Verdicts): Set<string> {
  return new Set(columns.filter(({ realChoice }) => realChoice).map(({ id }) => id))
}

/** `earlier` is the earlier version's results, and `was` and `now` go by one measure. */
function changesIn(
  earlier: readonly CellResult[],
  was: Verdicts,
  now: Verdicts,
  nameOf: NameOf,
): VerdictChange[] {
  const [offered, offers] = [was, now].map(realChoicesIn)
  const isNarrower = offers.size < offered.size && [...offers].every((id) => offered.has(id))
  const left = earlier.filter(({ column }) => offers.has(column))
  const narrowed = isNarrower ? rulingsOf(judge(was, left, was.thresholds, was.measure), nameOf) : null
  /** True for a verdict that was lost only because fewer columns now offer a real choice. */
  const merelyLapsed = (ruling: VerdictChange): boolean =>
    narrowed !== null && !ruling.holds && !isOnColumn(ruling) && !narrowed.get(keyOf(ruling))?.holds

  const rulings = rulingsOf(was, nameOf)
  return [...rulingsOf(now, nameOf)].flatMap(([key, ruling]) => {
    const old = rulings.get(key)
    const isNews = old ? old.holds !== ruling.holds : ruling.holds && !isOnColumn(ruling)
    if (!isNews || merelyLapsed(ruling)) return []
    return { ...ruling, inDoubt: ruling.inDoubt || old?.inDoubt === true }
  })
}

/** Drops verdicts on columns, those in doubt, and the loss of one verdict by an item that gained the other. */
function playersNews(changes: readonly VerdictChange[]): VerdictChange[] {
  const gainedOther = ({ list, id }: VerdictChange): boolean =>
    changes.some((other) => other.holds && other.list === list && other.id === id)
  return changes
    .filter((change) => !isOnColumn(change) && !change.inDoubt)
    .filter((change) => change.holds || !(gainedOther(change) || change.text.endsWith(LESS_BEHIND)))
}

/** For the items that both versions have, and for a new item to pick that arrives with a verdict. */
export function verdictChanges(
  before: JudgedVersion,
  after: JudgedVersion,
  nameOf: NameOf,
  { measure: asked, forPlayers = false }: VerdictChangeOptions = {},
): VerdictChange[] {
  const tiers = new Map(Array.from(before.verdicts.values(), (verdicts) => [tierId(verdicts), verdicts]))
  const judged = [...after.verdicts.values()]
  const fought = judged.filter(({ columns }) => columns.length > 0)
  return judged.flatMap((later) => {
    const own = tiers.get(tierId(later))
    if (!own) return []
    const measure = asked !== undefined && canLead(asked) ? asked : later.measure
    const earlier = resultsBehind(own, before)
    const was = judge(own, earlier, (forPlayers ? later : own).thresholds, measure)
    const now =
      measure === later.measure ? later : judge(later, resultsBehind(later, after), later.thresholds, measure)
    const changes = changesIn(earlier, was, now, nameOf)
    return (forPlayers ? playersNews(changes) : changes).map((change) =>
      isOnColumn(change) ? change : { ...change, text: change.text + againstWhom(later, fought) },
    )
  })
}
