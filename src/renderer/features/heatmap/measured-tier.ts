import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { Measure } from '../../../core/measures'
import type { CellMeasure, PairResult } from '../../../core/boards/gear/detail'
import type { ArmorChoice } from '../../../core/boards/gear/detail'
import { call, type CallOptions } from '../../../ipc/client'
import { measureTier } from '../../../ipc/commands/results'
import type { DataSource } from '../../../ipc/schemas'
import type { MeasuredCell, SweepView } from '../../../ipc/sweep'
import { cellId } from '../../../core/boards/cell'
import { useLatest, versionOf } from '../../composables/job'

export interface TierQuestion {
  readonly source: DataSource
  /** That source's sweep, which already holds most win rates. */
  readonly sweep: SweepView
  readonly tier: number
  readonly measure: Measure
  readonly armor: ArmorChoice | readonly ArmorChoice[]
}

export interface Reading {
  /** Null where it is not solved yet, has failed, or the armor choice does not apply. */
  readonly measure: CellMeasure | null
  readonly pair: PairResult | undefined
  readonly stale: boolean
  readonly failure: string | null
}

export interface MeasuredTier {
  /** `choice` is the position among several armor choices. */
  cell(weapon: string, enemy: string, choice?: number): Reading
}

interface Request extends Omit<TierQuestion, 'sweep' | 'armor'> {
  readonly choices: readonly ArmorChoice[]
}

interface Received {
  readonly measure: CellMeasure | null
  readonly request: Request
  /** The sweep's result at the time. While that stands, no edit has touched the cell. */
  readonly pair: PairResult | undefined
}

export function winWith(pair: PairResult, armor: ArmorChoice): CellMeasure | null {
  if (armor.kind === 'class') return pair.sets.find((set) => set.armorClass === armor.armorClass) ?? null
  if (armor.kind === 'average') return { ...pair.average, armor: null }
  return armor.kind === 'pieces' ? null : pair[armor.kind]
}

/** Any measure for every cell of a tier, kept up to date. A null question asks for nothing. */
export function useMeasuredTier(ask: () => TierQuestion | null): ComputedRef<MeasuredTier> {
  const question = computed(ask)
  /** As text, so that it stays the same while the sweep streams. Null where the sweep has the answer. */
  const extraWork = computed(() => {
    if (!question.value) return null
    const { source, tier, measure, armor } = question.value
    const choices = [armor].flat()
    if (measure === 'win' && choices.every(({ kind }) => kind !== 'pieces')) return null
    return JSON.stringify({ source, tier, measure, choices } satisfies Request)
  })
  const paused = computed(() => question.value?.sweep.progress.state === 'cancelled')
  const request = computed(() => {
    if (extraWork.value === null) return null
    const asked = JSON.parse(extraWork.value) as Request
    return { ...asked, version: versionOf([asked.source]) }
  })

  const received = shallowRef({ cells: new Map<string, Received>() })
  watch(extraWork, () => (received.value = { cells: new Map() }), { flush: 'sync' })

  function measure(asked: Request, { signal }: CallOptions<never>): Promise<unknown> {
    const { source, tier, measure, choices } = asked
    const { cells } = received.value
    const receive = (batch: readonly MeasuredCell[], choice: number): void => {
      for (const cell of batch) {
        const pair = question.value?.sweep.pairs.get(cellId(cell))
        cells.set(`${choice} ${cellId(cell)}`, { measure: cell.measure, request: asked, pair })
      }
      if (received.value.cells === cells) received.value = { cells }
    }
    return Promise.all(
      choices.map((armor, choice) =>
        call(
          measureTier,
          { source, tier, measure, armor },
          { signal, onProgress: (batch) => receive(batch, choice) },
        ),
      ),
    )
  }
  const work = useLatest(() => (paused.value ? null : request.value), measure)

  return computed(() => {
    const [asked, current, { cells }, error] = [question.value, request.value, received.value, work.error]
    if (!asked) return { cell: () => ({ measure: null, pair: undefined, stale: false, failure: null }) }
    const { sweep, tier } = asked
    const choices = [asked.armor].flat()
    return {
      cell(weapon: string, enemy: string, choice: number = 0): Reading {
        const id = cellId({ tier, weapon, enemy })
        const pair = sweep.pairs.get(id)
        const failure = sweep.failures.get(id)?.message ?? error
        const pending = sweep.pending.has(id)
        if (failure !== null) return { measure: null, pair, stale: false, failure }
        if (!current)
          return { measure: pair ? winWith(pair, choices[choice]) : null, pair, stale: pending, failure }
        const got = cells.get(`${choice} ${id}`)
        const stale = got
          ? got.request !== current && (pending || got.pair !== pair)
          : pending || pair !== undefined
        return { measure: got?.measure ?? null, pair, stale, failure }
      },
    }
  })
}
