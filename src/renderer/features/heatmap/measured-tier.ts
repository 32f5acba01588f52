import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { boardOf } from '../../../core/boards/boards'
import {
  cellId,
  type BoardTier,
  type CellResult,
  type Reading,
  type Variant,
} from '../../../core/boards/cell'
import type { Endings } from '../../../core/charts/heatmap-cell'
import type { Measure } from '../../../core/measures'
import { call, type CallOptions } from '../../../ipc/client'
import { measureTier } from '../../../ipc/commands/results'
import type { DataSource } from '../../../ipc/schemas'
import type { MeasuredCell, SweepView } from '../../../ipc/sweep'
import { useLatest, versionOf } from '../../composables/job'
import { steady } from '../../composables/steady'

interface Request extends BoardTier {
  readonly source: DataSource
  readonly measure: Measure
  readonly variants: readonly Variant[]
}

export interface TierQuestion extends Request {
  /** The source's sweep, which already holds most answers. */
  readonly sweep: SweepView
}

export interface LiveReading {
  /** Null where it is not solved yet, has failed, or the variant does not apply. */
  readonly reading: Reading | null
  readonly result: CellResult | undefined
  readonly stale: boolean
  /** A rough estimate, which is still being sharpened. */
  readonly isSketch?: boolean
  readonly failure: string | null
  /** Present where they bear on how the reading is shown. */
  readonly endings?: Endings
}

export interface MeasuredTier {
  /** `variant` is a position in the question's `variants`. */
  cell(row: string, column: string, variant?: number): LiveReading
}

/** While `result` is still the sweep's, no edit has touched the cell. */
interface Received extends Pick<LiveReading, 'reading' | 'result' | 'isSketch'> {
  readonly request: Request
}

/** Any one result tells for the whole board. */
function needsWorkers({ sweep, board, measure, variants }: TierQuestion): boolean {
  for (const result of sweep.results.values()) {
    if (result.board === board)
      return variants.some((variant) => boardOf(board).read(result, measure, variant) === undefined)
  }
  return false
}

/** Any measure for every cell of a tier, kept up to date. A null question asks for nothing. */
export function useMeasuredTier(ask: () => TierQuestion | null): ComputedRef<MeasuredTier> {
  const question = computed(ask)
  /** Null where the sweep has the answers. */
  const extraWork = steady((): Request | null => {
    if (!question.value || !needsWorkers(question.value)) return null
    const { source, board, tier, measure, variants } = question.value
    return { source, board, tier, measure, variants }
  })
  const paused = computed(() => question.value?.sweep.progress.state === 'cancelled')
  const request = computed(
    () => extraWork.value && { ...extraWork.value, version: versionOf([extraWork.value.source]) },
  )

  const received = shallowRef({ cells: new Map<string, Received>() })
  watch(extraWork, () => (received.value = { cells: new Map() }), { flush: 'sync' })

  function measureAll(asked: Request, { signal }: CallOptions<never>): Promise<unknown> {
    const { source, board, tier, measure, variants } = asked
    const { cells } = received.value
    const receive = (batch: readonly MeasuredCell[], index: number): void => {
      for (const { reading, isSketch, ...cell } of batch) {
        const result = question.value?.sweep.results.get(cellId(cell))
        cells.set(`${index} ${cellId(cell)}`, { reading, isSketch, request: asked, result })
      }
      if (received.value.cells === cells) received.value = { cells }
    }
    return Promise.all(
      variants.map((variant, index) =>
        call(
          measureTier,
          { source, board, tier, measure, variant, isWatched: true },
          { signal, onProgress: (batch) => receive(batch, index) },
        ),
      ),
    )
  }
  const work = useLatest(() => (paused.value ? null : request.value), measureAll)

  return computed(() => {
    const [asked, current, { cells }, error] = [question.value, request.value, received.value, work.error]
    if (!asked) return { cell: () => ({ reading: null, result: undefined, stale: false, failure: null }) }
    const { sweep, tier, measure, variants } = asked
    const board = boardOf(asked.board)
    return {
      cell(row: string, column: string, variant: number = 0): LiveReading {
        const id = cellId({ board: board.id, tier, row, column })
        const result = sweep.results.get(id)
        const failure = sweep.failures.get(id)?.message ?? error
        const pending = sweep.pending.has(id)
        if (failure !== null) return { reading: null, result, stale: false, failure }
        if (!current) {
          const reading = (result && board.read(result, measure, variants[variant])) ?? null
          return { reading, result, stale: pending, isSketch: result?.isSketch, failure }
        }
        const got = cells.get(`${variant} ${id}`)
        const stale = got
          ? got.request !== current && (pending || got.result !== result)
          : pending || result !== undefined
        return { reading: got?.reading ?? null, result, stale, isSketch: got?.isSketch, failure }
      },
    }
  })
}
