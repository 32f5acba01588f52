/** Follows every way that a battle can go, joining those that come to the same state. */
import { memoize } from '../../memo'
import type { Battle } from '../rules/battle'
import { TURNS, WIN, WINNING_TURNS } from '../rules/figures'
import { machineFor } from '../rules/machine'
import { EveryLuck, TooManyStates } from './every-luck'
import { Forecast } from './forecast'
import { StateSet } from './state-set'

const MAX_STATE_BYTES = 160 * 2 ** 20
/** The cells that may be played through, over all ways tried: about a minute's. It bounds the time, as the bytes bound the memory. */
const MAX_WORK = 6e9
/** The same once only a battle's tail is left, as by then an answer is worth more than a late refusal. */
const MAX_WORK_WITH_TAIL = 2 * MAX_WORK
/** States rarer than this are dropped. Even that much work's worth of them would not show in the ninth digit. */
const NEGLIGIBLE = 1e-21

/**
 * The mean of each of the battle's figures. Throws `TooManyStates` where they would not fit in memory, or more than
 * `mostWays` steps would be played, as soon as it foresees that. `onProgress` is told about what share of the work is done,
 * and `onEnd` of each way that it does, with the mean turns that led there.
 */
export function walkExactly(
  battle: Battle,
  mostWays: number = Infinity,
  onProgress?: (share: number) => void,
  onEnd?: (figures: Float64Array, turns: number, chance: number) => void,
): Float64Array {
  const allowed = Math.min(mostWays, MAX_WORK / battle.cellCount)
  const allowedWithTail = Math.min(mostWays, MAX_WORK_WITH_TAIL / battle.cellCount)
  const budget = { ways: allowedWithTail }
  const luck = new EveryLuck(budget)
  const forecast = new Forecast(battle)
  const machine = machineFor(battle)
  const { cells, figures } = machine
  const words = new Int32Array(cells.buffer, cells.byteOffset, 2 * cells.length)
  const means = new Float64Array(battle.figures.count)
  // Each moment is summed on its own, as its rare ways would be rounded away in the means.
  const sums = new Float64Array(means.length)
  const mostStates = MAX_STATE_BYTES / cells.byteLength
  // States wait by how far they have come, and the earliest go first, so that most meet their equals.
  const waiting = new Map<number, StateSet>()
  let latest: { progress: number; states: StateSet | null } = { progress: 0, states: null }
  let held = 0

  const wait = (progress: number, chance: number, turns: number): void => {
    // Most ways lead on to the same moment as the one before.
    if (progress !== latest.progress || latest.states === null)
      latest = { progress, states: memoize(waiting, progress, () => new StateSet(cells.length)) }
    const states = latest.states!
    held -= states.size
    states.add(cells, words, chance, turns)
    if ((held += states.size) > mostStates) throw new TooManyStates()
  }

  const playFrom = (from: Float64Array, reached: number, turnsBefore: number): void => {
    do {
      cells.set(from)
      const progress = machine.step(luck)
      const chance = reached * luck.chance
      const turns = turnsBefore * luck.chance + chance * figures[TURNS]
      if (progress === Infinity) {
        if (chance > 0) onEnd?.(figures, turns / chance, chance)
        sums[WINNING_TURNS] += turns * figures[WIN]
        figures[WINNING_TURNS] = 0
        forecast.noteEnded(chance)
      } else wait(progress, chance, turns)
      for (let i = 0; i < means.length; i++) {
        if (figures[i] === 0) continue
        sums[i] += chance * figures[i]
        figures[i] = 0
      }
    } while (luck.nextWay())
    forecast.notePlayed(reached)
    const tried = allowedWithTail - budget.ways
    const foreseen = forecast.isDue(tried) ? forecast.waysInAll(tried, turnsBefore / reached) : tried
    if (foreseen > (forecast.isInTail ? allowedWithTail : allowed)) throw new TooManyStates()
  }

  machine.restart()
  wait(0, 1, 0)
  while (waiting.size > 0) {
    let earliest = Infinity
    for (const progress of waiting.keys()) earliest = Math.min(earliest, progress)
    if (forecast.beginMoment(earliest, allowedWithTail - budget.ways) > allowed && !forecast.isInTail)
      throw new TooManyStates()
    const states = waiting.get(earliest)!
    waiting.delete(earliest)
    latest.states = null
    for (let i = 0; i < states.size; i++)
      if (states.chanceAt(i) > NEGLIGIBLE) playFrom(states.cellsAt(i), states.chanceAt(i), states.turnsAt(i))
    held -= states.size
    sums.forEach((sum, i) => (means[i] += sum))
    sums.fill(0)
    onProgress?.(forecast.shareDone)
  }
  return means
}
