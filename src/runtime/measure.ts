import type { Measure } from '../core/measures'
import { resultAt, type Reading, type Solution, type Variant } from '../core/boards/cell'
import type { MeasuredCell } from '../ipc/sweep'
import type { Reply } from '../ipc/wire'
import { measureStep, solveStep, type KeyedTier } from '../worker/sweep-steps'
import type { SharedWork } from './shared-work'
import { keyedCells, laneOf, type SweepSetup } from './sweep'
import { UPDATE_EVERY_MS, type KeyedCell } from './sweep-feed'
import type { Request } from './task'

interface MeasureSetup extends Omit<SweepSetup, 'feed' | 'sketches'> {
  readonly measures: SharedWork<Reading | null>
  readonly measure: Measure
  readonly variant: Variant
  readonly signal?: AbortSignal
  readonly onCells: (cells: readonly MeasuredCell[]) => void
}

/** Each cell is measured as soon as it is solved, since a variant such as the best armor comes from there. */
export async function measureCells(tiers: readonly KeyedTier[], setup: MeasureSetup): Promise<void> {
  const { pool, results, measures, document, options, measure, variant, signal, onCells } = setup
  const solving: Request = { job: solveStep.name, documents: [document], options }
  const measuring: Request = { ...solving, job: measureStep.name }
  const choice = JSON.stringify([measure, variant])
  const batch: MeasuredCell[] = []

  function flush(): void {
    if (batch.length > 0 && !signal?.aborted) onCells(batch.splice(0))
  }

  function measureOne({ cell, key }: KeyedCell, done: () => void): void {
    const lane = laneOf(cell)
    const priority = (): number => setup.priority(cell)
    const onMeasured = (reply: Reply): void => {
      batch.push({ ...cell, reading: 'value' in reply ? (reply.value as Reading | null) : null })
      done()
    }
    const onSolved = (reply: Reply): void => {
      if ('error' in reply) return onMeasured(reply)
      const input = { result: resultAt(cell, reply.value as Solution), measure, variant }
      measures.ask(key + choice, { request: measuring, input, lane }, { priority, settle: onMeasured })
    }
    results.ask(key, { request: solving, input: cell, lane }, { priority, settle: onSolved })
  }

  const cells = tiers.flatMap(keyedCells)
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
