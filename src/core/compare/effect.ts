/** Whether an item's own changes made it stronger or weaker, as measured with all else held still. */
import { sumOf } from '../arithmetic'
import { boardOf } from '../boards/boards'
import type { BoardId, CellResult } from '../boards/cell'
import { isShare, type Estimate, type Measure } from '../measures'
import { hasTrait } from '../project/lists'
import { measureName } from '../wording/figures'
import { formatCount } from '../wording/numbers'
import { editsWithout } from './apply'
import { axisOf, boardsOf, scopeOf, type EditedSweep } from './axes'
import { itemKey, type ChangedItem, type Diff, type Item } from './diff'
import {
  digitsFor,
  hasMoved,
  helpsPlayer,
  meanMovement,
  movementOf,
  shows,
  sizeOf,
  stepText,
  type Movement,
} from './movement'
import { fairMovement, matchCells, TELLING_MEASURES, type CellMatch } from './shifts'
import { bringersOf, ownerOf, type Owner } from './sides'

/** The mean of a measure without the item's changes and with them. */
export interface ItemEffect extends Movement {
  /** The measure that is quoted: the first of `TELLING_MEASURES` that moved enough to show, or the chosen one. */
  readonly measure: Measure
  /** For the item: an enemy that the player beats less often is buffed. For rules and the like, for the player. */
  readonly direction: 'buff' | 'nerf' | 'mixed' | 'none'
  /** Who has the item. */
  readonly side: Owner
  /** The matchups in which the player does better, and worse, by enough to show. */
  readonly rose: number
  readonly fell: number
  /** The later version's results with the item's changes taken back, for the cells that it may reach. */
  readonly without: readonly CellResult[]
}

/** Moves against the main direction make it mixed once they are this share of all movement. */
const MIXED_SHARE = 0.1
/** Half a point shows in whole percents. A share that moved less is quoted only if no measure moved plainly. */
const PLAIN_SHIFT = 0.005
/** Among many sampled matchups a few always seem to move, so a single one counts only past this many errors. */
const ERRORS_OF_ONE = 3.5

/** How the item's changes moved the cells of one board. Null where it takes part in none. */
function movementsFor(
  { list, id }: Item,
  matches: readonly CellMatch[],
  measure: Measure,
): Movement[] | null {
  if (matches.length === 0) return null
  const board = boardOf(matches[0][0].board)
  const movedBy = (read: (result: CellResult) => Estimate | null | undefined): Movement[] =>
    matches.flatMap((match) => {
      const [before, after] = match.map(read)
      return before && after ? movementOf(before, after) : []
    })
  const axis = axisOf(board.id, list)
  const own = axis ? matches.filter(([cell]) => cell[axis] === id) : matches
  const shifts = own.flatMap((match) => fairMovement(match, measure) ?? [])
  if (axis) return own.length > 0 ? shifts : null
  // Lengths are known in the usual variant alone.
  if (!isShare(measure)) return shifts.filter(hasMoved)

  const withItem = (result: CellResult): Estimate | null | undefined =>
    id === null ? undefined : board.readWith?.(result, measure, { list, id })
  if (withItem(matches[0][0]) !== undefined) {
    const movements = movedBy(withItem)
    return movements.length > 0 || board.choices?.some((choice) => choice.list === list) ? movements : null
  }
  // Any other item is measured where it is felt, even if that is only outside the usual variant.
  const { broadestVariant } = board
  if (shifts.some(hasMoved) || !broadestVariant) return shifts.filter(hasMoved)
  return movedBy((result) => board.read(result, measure, broadestVariant)).filter(hasMoved)
}

/** Where a list meets itself, each gain is a loss in the mirrored cell. So a skill counts only where just ours have it. */
function fromItsSide(item: Item, { after }: Diff, board: BoardId, matches: CellMatch[]): CellMatch[] {
  const { rows: list, columns } = boardOf(board)
  if (list !== columns || list === item.list) return matches
  const bringers = bringersOf(item, after)
  const has = (id: string): boolean => bringers.has(itemKey({ list, id }))
  const own = matches.filter(([{ row, column }]) => has(row) && !has(column))
  return own.length > 0 ? own : matches
}

function summed(
  movements: readonly Movement[],
  measure: Measure,
  side: ItemEffect['side'],
  least: number,
): Omit<ItemEffect, 'without'> {
  const helps = ({ before, after }: Movement): boolean => helpsPlayer(measure, after - before)
  const isEnough = (one: Movement): boolean => shows(measure, one) && sizeOf(one) >= least
  const shown = movements.filter((one) => isEnough(one) && sizeOf(one) > ERRORS_OF_ONE * one.standardError)
  const [rose, fell] = [shown.filter(helps), shown.filter((one) => !helps(one))]
  const [up, down] = [rose, fell].map((some) => sumOf(some.map(sizeOf)))
  const mean = meanMovement(movements)
  const isMixed = Math.min(up, down) > MIXED_SHARE * (up + down)
  // Where both sides have the item, the player's result does not tell whether it grew stronger.
  const net = side === 'both' ? 'mixed' : helps(mean) === (side === 'player') ? 'buff' : 'nerf'
  const direction = isMixed ? 'mixed' : isEnough(mean) ? net : 'none'
  return { ...mean, measure, direction, side, rose: rose.length, fell: fell.length }
}

/**
 * Null for an item that was added or removed, whose changes no fight reads, or that has no matchup both with them
 * and without, as when it is in error. `after` is the later version's sweep. `chosen` is quoted if it gives the same direction.
 */
export async function measureEffect(
  diff: Diff,
  item: ChangedItem,
  after: readonly CellResult[],
  sweep: EditedSweep,
  chosen?: Measure,
): Promise<ItemEffect | null> {
  const felt = item.changes.filter(({ cosmetic }) => !cosmetic)
  if (item.status !== 'changed' || felt.length === 0) return null
  const [edits, boards] = [editsWithout(diff, felt), boardsOf(after)]
  const matches: CellMatch[][] = []
  const own: CellResult[][] = []
  for (const board of boards) {
    const without = [...(await sweep(edits, scopeOf(board, item)))]
    const matched = fromItsSide(item, diff, board, matchCells(without, after))
    if (movementsFor(item, matched, 'win')) matches.push(matched)
    own.push(without)
  }
  if (matches.length === 0) return null
  const side = ownerOf(item, diff.after, boards)
  function effectBy(measures: readonly Measure[]): Omit<ItemEffect, 'without'> {
    const movements = measures.map((measure) =>
      matches.flatMap((matched) => movementsFor(item, matched, measure) ?? []),
    )
    const effects = [PLAIN_SHIFT, 0].flatMap((least) =>
      measures.map((measure, at) => summed(movements[at], measure, side, least)),
    )
    return effects.find(({ direction }) => direction !== 'none') ?? effects[0]
  }
  const [usual, wanted] = [effectBy(TELLING_MEASURES), chosen && effectBy([chosen])]
  // A deadlier enemy shortens the fights that are still won, and is no weaker for it.
  return { ...(wanted?.direction === usual.direction ? wanted : usual), without: own.flat() }
}

/** "wins 54% → 61%", or for an enemy "player's health left 90% → 80%". Empty where nothing moved enough to show. */
export function effectText(effect: ItemEffect, list: string): string {
  const { direction, measure, side, rose, fell } = effect
  if (direction === 'none') return ''
  const isOwn = side === 'player' && hasTrait(list, 'winner')
  const figure = `${isOwn ? '' : "player's "}${measureName(measure)}`
  if (!shows(measure, effect)) return `${figure} better in ${formatCount(rose, 'matchup')}, worse in ${fell}`
  const what = measure === 'win' ? `${isOwn ? '' : 'player '}wins` : figure
  const step = stepText(measure, effect.ends, digitsFor(effect))
  return `${what} ${step.replace(/ turns$/, what.includes('turns') ? '' : '$&')}`
}
