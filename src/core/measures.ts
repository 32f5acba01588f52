/** Those that are the same in every game. */
export const MEASURES = [
  'win',
  'healthLeft',
  'turnsToWin',
  'loss',
  'draw',
  'turnsToKill',
  'turnsToDie',
  'meanTurns',
  'allStanding',
] as const
type FixedMeasure = (typeof MEASURES)[number]

/** How much of a counter, summed over ours, or of a supply is left when a battle ends, whatever its result. */
export type Leftover = `${'counters' | 'supplies'}.${string}`
export type Measure = FixedMeasure | Leftover

export function isLeftover(measure: string): measure is Leftover {
  return /^(counters|supplies)\../.test(measure)
}

export function leftoversOf(counters: Iterable<string>, supplies: Iterable<string>): Leftover[] {
  return [
    ...Array.from(counters, (name): Leftover => `counters.${name}`),
    ...Array.from(supplies, (name): Leftover => `supplies.${name}`),
  ]
}

/** Those that every solved cell holds, so that they cost nothing more to show. */
export const CELL_MEASURES = [
  'win',
  'healthLeft',
  'turnsToWin',
  'loss',
  'draw',
] as const satisfies readonly Measure[]
export type CellMeasure = (typeof CELL_MEASURES)[number]

export type DuelMeasure = Exclude<FixedMeasure, 'allStanding'>
export const DUEL_MEASURES: readonly DuelMeasure[] = MEASURES.filter((measure) => measure !== 'allStanding')

/** What it takes to name, show and rank a measure. */
export interface MeasureInfo {
  readonly label: string
  readonly unit: 'share' | 'turns' | 'amount'
  /** Which way is better for the player. */
  readonly better: 'higher' | 'lower'
}

const INFO: Readonly<Record<FixedMeasure, MeasureInfo>> = {
  win: { label: 'Win rate', unit: 'share', better: 'higher' },
  healthLeft: { label: 'Health left', unit: 'share', better: 'higher' },
  turnsToWin: { label: 'Turns to win', unit: 'turns', better: 'lower' },
  loss: { label: 'Chance to fall', unit: 'share', better: 'lower' },
  draw: { label: 'Chance to draw', unit: 'share', better: 'lower' },
  turnsToKill: { label: 'Turns to kill', unit: 'turns', better: 'lower' },
  turnsToDie: { label: 'Turns to die', unit: 'turns', better: 'higher' },
  allStanding: { label: 'All standing', unit: 'share', better: 'higher' },
  meanTurns: { label: 'Fight length', unit: 'turns', better: 'lower' },
}

export function measureInfo(measure: Measure): MeasureInfo {
  if (!isLeftover(measure)) return INFO[measure]
  const name = measure.slice(measure.indexOf('.') + 1).replaceAll('_', ' ')
  // Two letters are initials, such as MP.
  const capitals = name.length === 2 ? 2 : 1
  return {
    label: `${name.slice(0, capitals).toUpperCase()}${name.slice(capitals)} left`,
    unit: 'amount',
    better: 'higher',
  }
}

export function isShare(measure: Measure): boolean {
  return measureInfo(measure).unit === 'share'
}

export interface Estimate {
  readonly value: number
  /** 0 where the value is exact. */
  readonly standardError: number
  /** Set on a length that `maxTurns` cut short: with more turns it would be longer. */
  readonly atLeast?: true
  /** Set on a share that is counted, such as 5 of 5 encounters: it can be all or none, error or not. */
  readonly isCount?: true
  /**
   * How far each of a fixed number of equal batches of the samples lies from `value`. Estimates that have these
   * drew the same random numbers batch by batch, which gives their difference or mean its true error.
   */
  readonly batches?: readonly number[]
}

/** Figures by measure. Null is a measure that has no value there, and a missing one was not worked out. */
export type Figures = Readonly<Partial<Record<Measure, Estimate | null>>>
