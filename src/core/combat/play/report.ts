/** A result with its ids put back, as `battle --json` prints it. */
import { toFloat } from '../../formula/num'
import * as figure from '../rules/figures'
import type { BattleSetup } from '../setup/types'
import type { BattleResult } from './estimates'

type ByName = Readonly<Record<string, number>>

export interface FighterMeasures {
  /** From 1. */
  readonly place: number
  readonly id: string
  readonly standing: number
  readonly dealt: number
  readonly taken: number
  readonly uses: ByName
  readonly counters: ByName
}

export interface BattleMeasures {
  readonly win: number
  readonly loss: number
  readonly draw: number
  readonly meanTurns: number
  /** Null where no battle is won. */
  readonly turnsToWin: number | null
  readonly healthLeft: number
  readonly allStanding: number
  readonly fighters: readonly FighterMeasures[]
  readonly supplies: ByName
  /** Gauntlets only. */
  readonly battles?: readonly { readonly place: number; readonly cleared: number }[]
}

export interface BattleReport extends BattleMeasures {
  readonly tier: number
  readonly level: number
  readonly method: BattleResult['method']
  readonly samples: number
  /** That of `win`; 0 where it is exact. */
  readonly standardError: number
  /** That of each measure, in the same shape. */
  readonly standardErrors: BattleMeasures
  /** What the game does in this battle that is left out. */
  readonly approximate: readonly string[]
}

export function battleReport(
  setup: BattleSetup,
  { method, samples, means, errors }: BattleResult,
): BattleReport {
  const isEverWon = means[figure.WIN] > 0
  return {
    tier: setup.tier,
    level: toFloat(setup.level),
    method,
    samples,
    standardError: errors[figure.WIN],
    ...measuresOf(setup, means, isEverWon),
    standardErrors: measuresOf(setup, errors, isEverWon),
    approximate: setup.approximate,
  }
}

function measuresOf(setup: BattleSetup, values: readonly number[], isEverWon: boolean): BattleMeasures {
  const layout = figure.figureLayoutOf(setup)
  const [[ours]] = setup.lineups
  const share = (at: number): number => Math.min(1, values[at])
  const byName = (names: Iterable<string>, first: number): ByName =>
    Object.fromEntries(Array.from(names, (name, index) => [name, values[first + index]]))
  const battles = Array.from({ length: layout.count - layout.clearedAt }, (_, index) => ({
    place: index + 1,
    cleared: share(layout.clearedAt + index),
  }))
  return {
    win: share(figure.WIN),
    loss: share(figure.LOSS),
    draw: share(figure.DRAW),
    meanTurns: values[figure.TURNS],
    turnsToWin: isEverWon ? values[figure.WINNING_TURNS] : null,
    healthLeft: share(figure.HEALTH_LEFT),
    allStanding: share(figure.ALL_STANDING),
    fighters: layout.fighters.map(({ at, usesAt, uses }, index) => ({
      place: index + 1,
      id: ours.fighters[index].id,
      standing: share(at + figure.STANDS),
      dealt: values[at + figure.DEALT],
      taken: values[at + figure.TAKEN],
      uses: byName(uses, usesAt),
      counters: byName(
        setup.rules.counters.map(({ name }) => name),
        at + figure.COUNTERS_LEFT,
      ),
    })),
    supplies: byName(ours.supplies.keys(), layout.suppliesAt),
    ...(setup.isGauntlet && { battles }),
  }
}
