/** Whether an item's own changes made it stronger or weaker, as measured with all else held still. */
import { formatPercent } from '../wording/numbers'
import type { Estimate } from '../measures'
import type { Change, ProjectDocument } from '../project/document'
import { usesOf } from '../project/references'
import type { PairResult } from '../boards/gear/detail'
import { editsWithout } from './apply'
import type { ChangedItem, Diff, Item } from './diff'
import {
  hasMoved,
  matchPairs,
  meanMovement,
  movementOf,
  sizeOf,
  type Movement,
  type PairMatch,
} from './shifts'

/** The player's mean win rate without the item's changes and with them. */
export interface ItemEffect extends Movement {
  /** For the item: an enemy that the player beats less often is buffed. For rules and the like, for the player. */
  readonly direction: 'buff' | 'nerf' | 'mixed' | 'none'
  readonly side: 'player' | 'enemy'
  /** The matchups in which the player wins more, and less, by more than noise. */
  readonly rose: number
  readonly fell: number
}

/** Sweeps the later version with edits laid over it. It may leave out pairs that lie outside `scope`. */
export type VariantSweep = (
  edits: readonly Change[],
  scope: { readonly weapons?: readonly string[]; readonly enemies?: readonly string[] },
) => Promise<Iterable<PairResult>>

/** Moves against the main direction make it mixed once they are this share of all movement. */
const MIXED_SHARE = 0.1

function estimateFor({ list, id }: Item, pair: PairResult): Estimate | undefined {
  if (list === 'weapons' || list === 'enemies')
    return (list === 'weapons' ? pair.weapon : pair.enemy) === id ? pair.best : undefined
  if (list === 'armorClasses') return pair.sets.find(({ armorClass }) => armorClass === id)
  if (list !== 'armor') return pair.best
  const piece = pair.pieces.find((one) => one.id === id)
  return piece && { value: piece.best, standardError: pair.best.standardError }
}

function sideOf({ list, id }: Item, doc: ProjectDocument): ItemEffect['side'] {
  const holders = list === 'perks' && id !== null ? usesOf(doc, list, id).map((use) => use.list) : [list]
  return holders.length > 0 && holders.every((holder) => holder === 'enemies') ? 'enemy' : 'player'
}

function movementsFor(item: Item, matches: readonly PairMatch[]): Movement[] {
  const all = matches.flatMap((match) => {
    const [before, after] = match.map((pair) => estimateFor(item, pair))
    return before && after ? [movementOf(before, after)] : []
  })
  if (['weapons', 'enemies', 'armor', 'armorClasses'].includes(item.list)) return all
  // What has no matchups of its own is measured where it is felt, be that only in armor that is not the best.
  const felt = all.filter(hasMoved)
  return felt.length > 0 ? felt : matches.map(([a, b]) => movementOf(a.average, b.average)).filter(hasMoved)
}

function itemEffect(item: Item, doc: ProjectDocument, matches: readonly PairMatch[]): ItemEffect {
  const movements = movementsFor(item, matches)
  const real = movements.filter((one) => hasMoved(one) && !one.noise)
  const [rose, fell] = [
    real.filter((one) => one.after > one.before),
    real.filter((one) => one.after < one.before),
  ]
  const [up, down] = [rose, fell].map((some) => some.reduce((sum, one) => sum + sizeOf(one), 0))
  const mean = meanMovement(movements)
  const side = sideOf(item, doc)
  const isMixed = Math.min(up, down) > MIXED_SHARE * (up + down)
  const net =
    !hasMoved(mean) || mean.noise
      ? 'none'
      : mean.after > mean.before === (side === 'player')
        ? 'buff'
        : 'nerf'
  return { ...mean, direction: isMixed ? 'mixed' : net, side, rose: rose.length, fell: fell.length }
}

/**
 * Null for an item that was added or removed, whose changes no fight reads, or that has no matchup both with them
 * and without, as when it is in error. `after` is the later version's sweep.
 */
export async function measureEffect(
  diff: Diff,
  item: ChangedItem,
  after: Iterable<PairResult>,
  sweep: VariantSweep,
): Promise<ItemEffect | null> {
  const felt = item.changes.filter(({ cosmetic }) => !cosmetic)
  if (item.status !== 'changed' || felt.length === 0) return null
  const hasOwnPairs = item.id !== null && (item.list === 'weapons' || item.list === 'enemies')
  const without = await sweep(editsWithout(diff, felt), hasOwnPairs ? { [item.list]: [item.id] } : {})
  const matches = matchPairs(without, after)
  const isUnmeasured =
    matches.length === 0 || (item.list === 'armor' && movementsFor(item, matches).length === 0)
  return isUnmeasured ? null : itemEffect(item, diff.after, matches)
}

/** "wins 54% → 61%", or for an enemy "player wins 61% → 54%". Empty where nothing moved beyond noise. */
export function effectText(effect: ItemEffect, list: string): string {
  if (effect.direction === 'none') return ''
  const digits = sizeOf(effect) < 0.02 ? 1 : 0
  const [before, after] = [effect.before, effect.after].map((share) => formatPercent(share, digits))
  const isGear =
    effect.side === 'player' && ['weapons', 'armor', 'ammo', 'armorClasses', 'weaponClasses'].includes(list)
  return `${isGear ? 'wins' : 'player wins'} ${before} → ${after}`
}
