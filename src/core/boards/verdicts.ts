import { sumOf } from '../arithmetic'
import type { LeadMeasure } from '../lead-measures'
import type { Figures } from '../measures'
import type { ListName } from '../project/fields'
import type { Thresholds } from '../project/resolved'
import type { Averages } from './averages'
import type { BoardTier, CellResult } from './cell'

export const ITEM_VERDICTS = ['dominant', 'almostNever'] as const
export type ItemVerdict = (typeof ITEM_VERDICTS)[number]

/** How a row, or an item of one of the board's choices, does across a tier. */
export interface Standing {
  readonly list: ListName
  readonly id: string
  readonly dominant: boolean
  readonly almostNever: boolean
  /** True where sampling error could change either. */
  readonly inDoubt: boolean
  /** These three count the columns that offer a real choice. `onlyBest` is 0 for all but rows. */
  readonly amongBest: number
  readonly farBehind: number
  readonly onlyBest: number
  /** The mean over all its cells, and over its best cell of each column. */
  readonly average: number
  readonly withBestRow: number
  /** `average` by every measure. */
  readonly averages: Averages
  /** Of sampled battles: the averages as estimates. */
  readonly paired?: Figures
  /** The columns that offer a real choice, and against which it mostly runs out of turns. */
  readonly draws: number
}

export interface ColumnVerdict {
  readonly id: string
  readonly average: number
  readonly averages: Averages
  readonly paired?: Figures
  readonly best: number
  readonly bestRow: string
  readonly beatable: boolean
  /** Why it is not: the player falls, runs out of turns, or wins with next to no health left. */
  readonly obstacle: 'defeat' | 'draw' | 'cost' | null
  /** How many rows mostly run out of turns against it. */
  readonly draws: number
  /** Some row beats it, and it matters which. */
  readonly realChoice: boolean
  /** The ids of the board's traits that hold. */
  readonly traits: readonly string[]
  /** True where sampling error could flip `realChoice` or a trait. */
  readonly inDoubt: boolean
}

export interface FightCounts {
  /** Every fight that the cells stand for, such as one for each armor combination and terrain. */
  readonly total: number
  /** After equal fights are merged. */
  readonly distinct: number
  /** How many of the distinct ones were solved exactly. */
  readonly exact: number
}

export function sumOfFights(counts: readonly FightCounts[]): FightCounts {
  const sum = (key: keyof FightCounts): number => sumOf(counts.map((count) => count[key]))
  return { total: sum('total'), distinct: sum('distinct'), exact: sum('exact') }
}

/** The verdicts on one tier of a board, as plain data. */
export interface Verdicts<Summary = unknown> extends BoardTier {
  /** What every figure and verdict here goes by. */
  readonly measure: LeadMeasure
  readonly thresholds: Thresholds
  /** The rows first, and then each choice's items. */
  readonly standings: readonly Standing[]
  readonly columns: readonly ColumnVerdict[]
  /** How many columns offer a real choice. */
  readonly realChoices: number
  /** Why none does. */
  readonly noChoice: 'empty' | 'oneRow' | 'unbeaten' | 'alike' | null
  readonly fights: FightCounts
  /** How many cells leave out something that the game does, and what. Absent where none does. */
  readonly approximate?: { readonly cells: number; readonly reasons: readonly string[] }
  readonly summary: Summary
}

/** Whether some of the tier's fights were sampled, so that none of its averages can be called certain. */
export function restsOnSamples({ fights }: Verdicts): boolean {
  return fights.exact < fights.distinct
}

/** Verdicts, with the results that they rest on. */
export interface Judged {
  readonly results: readonly CellResult[]
  readonly verdicts: Verdicts
}

export function standingsOf({ standings }: Verdicts, list: string): Standing[] {
  return standings.filter((standing) => standing.list === list)
}
