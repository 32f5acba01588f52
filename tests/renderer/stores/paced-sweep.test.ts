import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { shallowRef } from 'vue'
import { EMPTY_SWEEP } from '../../../src/ipc/sweep'
import { usePacedSweep } from '../../../src/renderer/stores/paced-sweep'

const report = (pending, state = 'running') => ({
  ...EMPTY_SWEEP,
  pending: new Set(pending),
  progress: { ...EMPTY_SWEEP.progress, state, total: 10_000 },
})

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

function follow(first) {
  const latest = shallowRef(EMPTY_SWEEP)
  return { latest, shown: usePacedSweep(latest, shallowRef(first)) }
}

it('waits for the selected matchup, and then only for a frame', () => {
  const { latest, shown } = follow('a')
  latest.value = report(['a', 'b'])
  vi.advanceTimersByTime(60)
  latest.value = report(['b'])
  expect(shown.value).toBe(EMPTY_SWEEP)
  vi.advanceTimersByTime(20)
  expect(shown.value).toBe(latest.value)
})

it('does not wait for ever on a slow matchup, however often the rest report', () => {
  const { latest, shown } = follow('a')
  for (let sent = 0; sent < 16; sent++) {
    latest.value = report(['a'])
    vi.advanceTimersByTime(10)
  }
  expect(shown.value).not.toBe(EMPTY_SWEEP)
})

it('rests between the reports of a large sweep, but not before the last', () => {
  const { latest, shown } = follow(null)
  const early = (latest.value = report(['a', 'b']))
  vi.advanceTimersByTime(20)
  latest.value = report(['b'])
  vi.advanceTimersByTime(100)
  expect(shown.value).toBe(early)
  latest.value = report([], 'done')
  vi.advanceTimersByTime(20)
  expect(shown.value).toBe(latest.value)
})
