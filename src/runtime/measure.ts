import type { Measure } from '../core/combat/options'
import type { ArmorChoice, CellMeasure, PairResult } from '../core/sweep/results'
import type { MeasuredCell } from '../ipc/sweep'
import type { Reply } from '../ipc/wire'
import { measureStep, solveStep, type KeyedTier } from '../worker/sweep-steps'
import type { SharedWork } from './shared-work'
import { cellsOf, laneOf, type SweepSetup } from './sweep'
import { UPDATE_EVERY_MS, type Cell } from './sweep-feed'
import type { Request } from './task'

interface MeasureSetup extends Omit<SweepSetup, 'feed'> {
  readonly measures: SharedWork<CellMeasure | null>
  readonly measure: Measure
  readonly armor: ArmorChoice
  readonly signal?: AbortSignal
  readonly onCells: (cells: readonly MeasuredCell[]) => void
}

/** Each cell is measured as soon as its pair is solved, since the best and worst armor come from there. */
export async function measureCells(tiers: readonly KeyedTier[], setup: MeasureSetup): Promise<void> {
  const { pool, results, measures, document, options, measure, armor, signal, onCells } = setup
  const solving: Request = { job: solveStep.name, documents: [document], options }
  const measuring: Request = { ...solving, job: measureStep.name }
  const choice = JSON.stringify([measure, armor])
  const batch: MeasuredCell[] = []

  function flush(): void {
    if (batch.length > 0 && !signal?.aborted) onCells(batch.splice(0))
  }

  function measureOne({ pair, key }: Cell, done: () => void): void {
    const lane = laneOf(pair)
    const priority = (): number => setup.priority(pair)
    const onMeasured = (reply: Reply): void => {
      batch.push({ ...pair, measure: 'value' in reply ? (reply.value as CellMeasure | null) : null })
      done()
    }
    const onSolved = (reply: Reply): void => {
      if ('error' in reply) return onMeasured(reply)
      const input = { result: { ...(reply.value as PairResult), ...pair }, measure, armor }
      measures.ask(key + choice, { request: measuring, input, lane }, { priority, settle: onMeasured })
    }
    results.ask(key, { request: solving, input: pair, lane }, { priority, settle: onSolved })
  }

  const cells = tiers.flatMap(cellsOf)
  measures.makeRoomFor(cells.length)
  await results.recall(cells.map(({ key }) => key))
  const measured = Promise.all(cells.map((cell) => new Promise<void>((resolve) => measureOne(cell, resolve))))
  pool.review()
  flush()
  const timer = setInterval(flush, UPDATE_EVERY_MS)
  await measured
  clearInterval(timer)
  flush()
}
