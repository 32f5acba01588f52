/** Whether an item's own changes made it stronger or weaker, as measured with all else held still. */
import { sumOf } from '../arithmetic'
import { boardOf, DEFAULT_BOARD } from '../boards/boards'
import type { BoardId, CellResult } from '../boards/cell'
import { measureInfo, type Estimate, type Measure } from '../measures'
import type { ProjectDocument } from '../project/document'
import { usesOf } from '../project/references'
import { formatPercent } from '../wording/numbers'
import { editsWithout } from './apply'
import { axisOf, boardsOf, scopeOf, type EditedSweep } from './axes'
import type { ChangedItem, Diff, Item } from './diff'
import { hasMoved, isReal, matchCells, meanMovement, movementOf, shiftOf, sizeOf } from './shifts'
import type { CellMatch, Movement } from './shifts'

/** The mean of a measure without the item's changes and with them. */
export interface ItemEffect extends Movement {
  readonly measure: Measure
  /** For the item: an enemy that the player beats less often is buffed. For rules and the like, for the player. */
  readonly direction: 'buff' | 'nerf' | 'mixed' | 'none'
  readonly side: 'player' | 'enemy'
  /** The matchups in which the player wins more, and less, by more than noise. */
  readonly rose: number
  readonly fell: number
  /** A row's or a column's own cells in the later version, but without its changes. */
  readonly without: readonly CellResult[]
}

/** Moves against the main direction make it mixed once they are this share of all movement. */
const MIXED_SHARE = 0.1
/** What the player does not pick up and use, so that it is not said to win. */
const SURROUNDINGS = ['rules', 'progression', 'tiers', 'terrains', 'perks', 'curves']

function sideOf({ list, id }: Item, doc: ProjectDocument, boards: readonly BoardId[]): ItemEffect['side'] {
  const holders = list === 'perks' && id !== null ? usesOf(doc, list, id).map((use) => use.list) : [list]
  const isOpponent = (holder: string = ''): boolean =>
    [DEFAULT_BOARD, ...boards].some((board) => axisOf(board, holder) === 'column')
  return holders.length > 0 && holders.every(isOpponent) ? 'enemy' : 'player'
}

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
  const shifts = matches.map((match) => shiftOf(match, measure))
  const axis = axisOf(board.id, list)
  if (axis) return shifts.filter((shift) => shift[axis] === id)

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

function summed(
  movements: readonly Movement[],
  side: ItemEffect['side'],
): Omit<ItemEffect, 'measure' | 'without'> {
  const rose = movements.filter((one) => isReal(one) && one.after > one.before)
  const fell = movements.filter((one) => isReal(one) && one.after < one.before)
  const [up, down] = [rose, fell].map((some) => sumOf(some.map(sizeOf)))
  const mean = meanMovement(movements)
  const isMixed = Math.min(up, down) > MIXED_SHARE * (up + down)
  const helpsPlayer = mean.after > mean.before
  const net = helpsPlayer === (side === 'player') ? 'buff' : 'nerf'
  const direction = isMixed ? 'mixed' : isReal(mean) ? net : 'none'
  return { ...mean, direction, side, rose: rose.length, fell: fell.length }
}

/**
 * Null for an item that was added or removed, whose changes no fight reads, or that has no matchup both with them
 * and without, as when it is in error. `after` is the later version's sweep.
 */
export async function measureEffect(
  diff: Diff,
  item: ChangedItem,
  after: readonly CellResult[],
  sweep: EditedSweep,
  measure: Measure = 'win',
): Promise<ItemEffect | null> {
  const felt = item.changes.filter(({ cosmetic }) => !cosmetic)
  if (item.status !== 'changed' || felt.length === 0) return null
  const [edits, boards] = [editsWithout(diff, felt), boardsOf(after)]
  const measured: Movement[][] = []
  const own: CellResult[][] = []
  for (const board of boards) {
    const without = [...(await sweep(edits, scopeOf(board, item)))]
    const movements = movementsFor(item, matchCells(without, after), measure)
    if (movements) measured.push(movements)
    if (axisOf(board, item.list)) own.push(without)
  }
  if (measured.length === 0) return null
  return { ...summed(measured.flat(), sideOf(item, diff.after, boards)), measure, without: own.flat() }
}

/** "wins 54% → 61%", or for an enemy "player wins 61% → 54%". Empty where nothing moved beyond noise. */
export function effectText(effect: ItemEffect, list: string): string {
  if (effect.direction === 'none') return ''
  const digits = sizeOf(effect) < 0.02 ? 1 : 0
  const [before, after] = [effect.before, effect.after].map((share) => formatPercent(share, digits))
  const isOwn = effect.side === 'player' && !SURROUNDINGS.includes(list)
  const what = effect.measure === 'win' ? 'wins' : measureInfo(effect.measure).label.toLowerCase()
  return `${isOwn ? '' : 'player '}${what} ${before} → ${after}`
}
