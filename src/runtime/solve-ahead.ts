import { boardOf } from '../core/boards/boards'
import { resultAt, type CellResult, type Solution } from '../core/boards/cell'
import type { Reply } from '../ipc/wire'
import { solveStep } from '../worker/sweep-steps'
import { laneOf, type SweepSetup } from './sweep'
import type { KeyedCell } from './sweep-feed'
import { sketchOptions } from './task'

/** One cell, asked for before its sweep is planned. */
export interface Ahead {
  /** Its content key, where its full result was not known and is being solved. */
  readonly solving?: string
  /** A sketch, where its board is sketched first. Null if it fails, or is no longer wanted. */
  readonly result: Promise<CellResult | null>
}

export function solveAhead(
  { cell, key }: KeyedCell,
  {
    pool,
    results,
    sketches,
    document,
    options,
    priority,
  }: Required<Omit<SweepSetup, 'feed' | 'solvedAhead'>>,
): Ahead {
  const isKnown = results.has(key)
  const roughly = boardOf(cell.board).isSketchedFirst && !isKnown ? sketchOptions(options) : null
  const request = { job: solveStep.name, documents: [document], options: roughly ?? options }
  const work = { request, input: cell, lane: laneOf(cell) }
  const reply = new Promise<Reply>((settle) => {
    const asked = (roughly ? sketches : results).ask(key, work, { priority: () => priority(cell), settle })
    if (asked === 'joined') pool.review()
  })
  const result = reply.then((got) =>
    'value' in got
      ? resultAt(cell, { ...(got.value as Solution), ...(roughly && { isSketch: true }) })
      : null,
  )
  return { result, solving: isKnown || roughly ? undefined : key }
}
