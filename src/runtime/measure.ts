import type { Measure } from '../core/measures'
import { boardOf } from '../core/boards/boards'
import { figureOf, resultAt, type Cell, type Reading, type Solution, type Variant } from '../core/boards/cell'
import type { MeasuredCell } from '../ipc/sweep'
import type { Reply } from '../ipc/wire'
import { measureStep, playStep, solveStep, type KeyedTier } from '../worker/sweep-steps'
import type { SharedWork } from './shared-work'
import { keyedCells, laneOf, type SweepSetup } from './sweep'
import { UPDATE_EVERY_MS, type KeyedCell } from './sweep-feed'
import { sketchOptions, sketchPriority, type Request } from './task'

interface MeasureSetup extends Omit<SweepSetup, 'feed'> {
  readonly measures: SharedWork<Reading | null>
  readonly measure: Measure
  readonly variant: Variant
  readonly signal?: AbortSignal
  readonly onCells: (cells: readonly MeasuredCell[]) => void
}

/** Each cell is measured as soon as it is solved, since a variant such as the best armor comes from there. */
export async function measureCells(tiers: readonly KeyedTier[], setup: MeasureSetup): Promise<void> {
  const { pool, results, sketches, measures, document, options, measure, variant, signal, onCells } = setup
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

  const roughly = sketchOptions(options)
  const playing: Request = { ...solving, job: playStep.name, isLong: variant.kind === 'best' }
  const sketching = roughly && { ...playing, options: roughly, isLong: false }
  const playKey = (key: string): string => `${key} ${variant.kind}`
  const isPlayed = ({ board }: Cell): boolean =>
    boardOf(board).plays !== undefined && variant.kind !== boardOf(board).usualVariant.kind

  /** One solution answers for every measure, and a sketch goes ahead of it. */
  function playOne({ cell, key }: KeyedCell, done: () => void): void {
    const work = { input: { ...cell, variant }, lane: laneOf(cell) }
    const priority = (): number => setup.priority(cell)
    const measured = (reply: Reply): MeasuredCell => {
      const figure = 'value' in reply ? figureOf(reply.value as Solution, measure) : null
      return { ...cell, reading: figure && { ...figure, variant } }
    }
    let isPlayedOut = false
    const onPlayed = (reply: Reply): void => {
      isPlayedOut = true
      batch.push(measured(reply))
      done()
    }
    const onSketched = (reply: Reply): void => {
      if (!isPlayedOut) batch.push({ ...measured(reply), isSketch: true })
    }
    results.ask(playKey(key), { ...work, request: playing }, { priority, settle: onPlayed })
    if (isPlayedOut || !sketching) return
    const waiter = { priority: () => sketchPriority(priority()), settle: onSketched }
    sketches?.ask(playKey(key), { ...work, request: sketching }, waiter)
  }

  const cells = tiers.flatMap(keyedCells)
  measures.makeRoomFor(cells.length)
  await results.recall(cells.map(({ cell, key }) => (isPlayed(cell) ? playKey(key) : key)))
  const measured = Promise.all(
    cells.map(
      (each) => new Promise<void>((resolve) => (isPlayed(each.cell) ? playOne : measureOne)(each, resolve)),
    ),
  )
  pool.review()
  flush()
  const timer = setInterval(flush, UPDATE_EVERY_MS)
  await measured
  clearInterval(timer)
  flush()
}
