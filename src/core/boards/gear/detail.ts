import type { Matchup } from '../../combat/options'
import type { Estimate, Measure } from '../../measures'
import type { Averages } from '../averages'
import type { Cell, CellResult, Variant } from '../cell'
import type { FightCounts } from '../verdicts'

/** The gear board: each weapon against each enemy, over every armor combination. */
export const GEAR = 'gear'

export function gearCell({ tier, weapon, enemy }: { tier: number; weapon: string; enemy: string }): Cell {
  return { board: GEAR, tier, row: weapon, column: enemy }
}

export function matchupOf({ tier, row, column }: Cell, armor: readonly string[]): Matchup {
  return { tier, weapon: row, enemy: column, armor }
}

/** The measures that armor is ranked by, in that order. Either can lead a tier. */
export type Ranked = 'win' | 'healthLeft'

export function isRanked(measure: Measure): measure is Ranked {
  return measure === 'win' || measure === 'healthLeft'
}

/** Verdicts go by health left or else by win chance. */
export function ranked(measure: Measure): Ranked {
  return isRanked(measure) ? measure : 'win'
}

/** A win chance, with the health that is left. */
export interface Rating extends Estimate {
  readonly healthLeft: Estimate
}

export function figureOf({ value, standardError, healthLeft }: Rating, measure: Ranked): Estimate {
  return measure === 'win' ? { value, standardError } : healthLeft
}

export interface Loadout extends Rating {
  readonly armor: readonly string[]
}

/** Over the combinations that hold a piece: the mean, and the figure of the best of them. */
export interface PieceFigure {
  readonly average: number
  readonly best: number
}

/** Its own figures are win chances. */
export interface PieceRating extends PieceFigure {
  readonly id: string
  readonly healthLeft: PieceFigure
}

export function pieceFigureOf(piece: PieceRating, measure: Ranked): PieceFigure {
  return measure === 'win' ? piece : piece.healthLeft
}

export interface GearDetail {
  readonly ammo: string | null
  readonly best: Loadout
  readonly worst: Loadout
  /** The mean over every combination. */
  readonly average: Rating
  /** The best full set of each armor class that has one. */
  readonly sets: readonly (Loadout & { readonly armorClass: string })[]
  /** The best combination that is no full set, if there is one. */
  readonly bestMixed: Loadout | null
  readonly pieces: readonly PieceRating[]
  readonly fights: FightCounts
}

export type GearResult = CellResult<GearDetail>

/** What the gear board adds to a tier's verdicts. */
export interface GearSummary {
  /** `count` is the number of cells that load it. */
  readonly ammo: readonly { readonly id: string; readonly averages: Averages; readonly count: number }[]
  readonly pieces: readonly {
    readonly id: string
    /** By the verdicts' measure. */
    readonly average: number
    readonly averages: Averages
    readonly inBestLoadout: number
  }[]
}

/** The gear board's variants: which armor a cell is shown for. Best and worst go by win chance, then by health left, then by turns to die. */
export type ArmorChoice =
  | { readonly kind: 'best' | 'worst' | 'average' }
  /** The best full set of one class. */
  | { readonly kind: 'class'; readonly armorClass: string }
  | { readonly kind: 'pieces'; readonly armor: readonly string[] }

export function wearing(armor: readonly string[]): ArmorChoice {
  return { kind: 'pieces', armor }
}

/** Undefined for a variant that does not name its pieces. */
export function piecesOf(variant: Variant | null | undefined): readonly string[] | undefined {
  const choice = variant as ArmorChoice | null | undefined
  return choice?.kind === 'pieces' ? choice.armor : undefined
}

/** Undefined for chosen pieces, for the average, and for a class with no full set. */
export function loadoutFor(detail: GearDetail, choice: ArmorChoice): Loadout | undefined {
  if (choice.kind === 'class') return detail.sets.find(({ armorClass }) => armorClass === choice.armorClass)
  return choice.kind === 'best' || choice.kind === 'worst' ? detail[choice.kind] : undefined
}
