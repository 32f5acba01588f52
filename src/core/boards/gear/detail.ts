import type { Matchup } from '../../combat/options'
import type { Estimate } from '../../measures'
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

/** A win chance, and the pieces that give it. */
export interface Loadout extends Estimate {
  readonly armor: readonly string[]
}

export interface GearDetail {
  readonly ammo: string | null
  readonly best: Loadout
  readonly worst: Loadout
  /** The mean over every combination. */
  readonly average: Estimate
  /** The best full set of each armor class that has one. */
  readonly sets: readonly (Loadout & { readonly armorClass: string })[]
  /** The best combination that is no full set, if there is one. */
  readonly bestMixed: Loadout | null
  /** For each piece, the mean and the best win chance over the combinations that hold it. */
  readonly pieces: readonly { readonly id: string; readonly average: number; readonly best: number }[]
  readonly fights: FightCounts
}

export type GearResult = CellResult<GearDetail>

/** What the gear board adds to a tier's verdicts. */
export interface GearSummary {
  /** `count` is the number of cells that load it. */
  readonly ammo: readonly { readonly id: string; readonly average: number; readonly count: number }[]
  readonly pieces: readonly {
    readonly id: string
    readonly average: number
    readonly inBestLoadout: number
  }[]
}

/** The gear board's variants: which armor a cell is shown for. Best and worst always go by win chance. */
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
