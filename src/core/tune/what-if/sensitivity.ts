/** Which numbers matter most to a matchup or an item, a step at a time. */
import { ROUNDING } from '../../arithmetic'
import { unlessFaultyAsync, type Path } from '../../problem'
import { tierIn } from '../../project/tiers'
import { cellsOf, type Grid } from '../../boards/cell'
import { gridOf, participantsOf, type Workplace } from '../../boards/solving'
import type { Game } from '../changed-game'
import { numberName, numbersOf, rowPath } from '../numbers/catalog'
import { requireKnob, tidy } from '../numbers/knob'
import { usualSpan } from '../numbers/span'
import { roughly } from '../rough'
import { Trials } from '../trials'
import { changeBetween, narrowed, readScope, type Scope, type ScopeReading } from './scope'

export interface Sensitivity {
  readonly path: Path
  readonly name: string
  /** The number now, a step lower and a step higher, as a designer reads them. */
  readonly texts: { readonly now: string; readonly down: string; readonly up: string }
  /** How the headline moves. */
  readonly down: StepEffect
  readonly up: StepEffect
}

/** Null where the step makes no valid game, and `lost` where it leaves no won fights whose length could be compared. */
export type StepEffect = number | 'lost' | null

export function shiftOf(effect: StepEffect): number {
  return typeof effect === 'number' ? effect : 0
}

/** More than usual, as among hundreds of steps some would pass two errors by chance. */
const ERRORS_OF_NOISE = 3

function effectOf(now: ScopeReading, then: ScopeReading): StepEffect {
  if (now.headline === null) return 0
  if (then.headline === null || (then.isLost && !now.isLost)) return 'lost'
  const { value, standardError } = changeBetween(now, then)!
  return Math.abs(value) > ERRORS_OF_NOISE * standardError ? value : 0
}

/** The rows whose numbers are ranked: the chosen row or column, what it brings, and in one matchup its equipment. */
async function ownersOf(game: Game, grid: Grid, workplace: Workplace): Promise<Path[]> {
  const [rows, columns] = [grid.rows, grid.columns].map((ids) => (ids.length === 1 ? ids : []))
  const cell = cellsOf({ ...grid, rows, columns }).at(0)
  const variant = cell && (await new Trials(game, [], roughly(workplace, grid.board)).at([]).variantOf(cell))
  return participantsOf(game.project, { ...grid, rows, columns }, variant)
    .map(({ list, id }) => rowPath(game.document, list, id))
    .filter((path) => path !== null)
}

const sizeOf = ({ up, down }: Sensitivity): number =>
  Math.max(...[up, down].map((effect) => (effect === 'lost' ? Number.MAX_VALUE : Math.abs(shiftOf(effect)))))

/** Largest first. Numbers that move nothing are left out. */
export async function rankNumbers(
  game: Game,
  scope: Scope,
  workplace: Workplace,
  onProgress: (done: number) => void = () => {},
): Promise<Sensitivity[]> {
  const { document } = game
  const selection = narrowed(gridOf(game.project, scope), scope, tierIn(game.project, scope.tier).name)
  const constants = numbersOf(document, ['rules']).filter((path) => path[1] === 'constants')
  const paths = [
    ...(await ownersOf(game, selection, workplace)).flatMap((row) => numbersOf(document, row)),
    ...constants,
  ]
  const ranked: Sensitivity[] = []
  for (const path of paths) {
    const knob = requireKnob(document, path)
    const trials = new Trials(game, [path], roughly(workplace, scope.board))
    const read = (value: number): Promise<ScopeReading> =>
      readScope(trials.at([value]), selection, scope.measure, game.project.thresholds)
    const now = await read(knob.value)
    const [lower, higher] = [-1, 1].map((side) => tidy(knob.value + side * usualSpan(knob).step))
    const shiftAt = async (value: number): Promise<StepEffect> =>
      value < knob.least ? null : unlessFaultyAsync(async () => effectOf(now, await read(value)))
    const texts = { now: knob.text(knob.value), down: knob.text(lower), up: knob.text(higher) }
    ranked.push({
      path,
      name: numberName(document, path),
      texts,
      down: await shiftAt(lower),
      up: await shiftAt(higher),
    })
    onProgress(ranked.length / paths.length)
  }
  return ranked.filter((entry) => sizeOf(entry) > ROUNDING).sort((a, b) => sizeOf(b) - sizeOf(a))
}
