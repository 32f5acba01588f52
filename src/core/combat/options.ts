import type { DuelMeasure, Estimate, Measure } from '../measures'

export const METHODS = ['auto', 'exact', 'sampled', 'published'] as const
export type Method = (typeof METHODS)[number]

export interface SolveOptions {
  readonly method: Method
  /** The standard error that a sampled win rate, and a sampled health left, must reach. */
  readonly error: number
  readonly seed: number
}

export const MAX_TARGET_ERROR = 0.5

export const DEFAULT_SOLVE_OPTIONS: SolveOptions = { method: 'auto', error: 0.005, seed: 0 }

/** Part of every cache key. Raise it with any change that can move a digit of a result. */
export const ENGINE_VERSION = 8

/** A duel as the user asks for it: rows named by id. It is plain data, so it can cross between processes. */
export interface Matchup {
  readonly weapon: string
  readonly enemy: string
  readonly armor: readonly string[]
  /** Default: the weapon's, else the enemy's, else the first. */
  readonly tier?: number
  /** Default: the enemy's own terrains, weighted. */
  readonly terrain?: string
  /** Default: the best-scoring one. */
  readonly ammo?: string
  /** Perks switched off, on either fighter. */
  readonly withoutPerks?: readonly string[]
}

export interface DuelReport {
  readonly tier: number
  readonly win: number
  readonly loss: number
  readonly draw: number
  readonly meanTurns: number
  readonly healthLeft: number
  /** Null where no duel is won. */
  readonly turnsToWin: number | null
  /** These two play on past the duel's end. They are null, with a warning, where a formula fails only there. */
  readonly turnsToKill: number | null
  readonly turnsToDie: number | null
  /** The lengths that `maxTurns` cut short, which are only lower bounds. */
  readonly cutShort: readonly Measure[]
  readonly method: Exclude<Method, 'auto'>
  /** The standard error of `win`; 0 where it is exact. */
  readonly standardError: number
  readonly standardErrors: Readonly<Partial<Record<Measure, number>>>
  readonly ammo: string | null
  readonly warnings: readonly string[]
}

export function reportedFigure(report: DuelReport, measure: DuelMeasure): Estimate | null {
  const value = report[measure]
  if (value === null) return null
  const standardError = report.standardErrors[measure] ?? 0
  return report.cutShort.includes(measure)
    ? { value, standardError, atLeast: true }
    : { value, standardError }
}

export interface AttackReport {
  readonly tier: number
  readonly distance: number
  /** Each outcome's chance, and `miss`. */
  readonly outcomes: Readonly<Record<string, number>>
  readonly meanDamage: number
  readonly extras: Readonly<Record<string, number>>
  /** Each damage that the shot can deal, rising, with its chance. A miss counts as 0. */
  readonly damage: readonly { readonly damage: number; readonly chance: number }[]
  readonly ammo: string | null
  readonly warnings: readonly string[]
}
