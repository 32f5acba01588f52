import { expect, test, vi } from 'vitest'
import { cellId } from '../../src/core/boards/cell'
import { resultsUpdated } from '../../src/ipc/commands/results'
import { EMPTY_SWEEP } from '../../src/ipc/sweep'
import { watchResults } from '../../src/ipc/watch'

const cell = { board: 'gear', tier: 1, row: 'axe', column: 'wolf' }
const plan = [{ board: 'gear', tier: 1, rows: ['axe'], columns: ['wolf'], refusal: null }]
const won = (win) => [{ ...cell, win }]

let deliver
vi.stubGlobal('counterweight', {
  onProgress() {},
  events: { [resultsUpdated.name]: (listener) => (deliver = listener) },
})

function send(update) {
  const nothing = { results: [], failures: [], verdicts: [], progress: EMPTY_SWEEP.progress }
  return deliver(JSON.stringify({ ...nothing, side: 'working', session: 1, ...update }))
}

/** After a sweep of revision 0, and an early result for revision 1. */
function watcher() {
  const seen = { win: () => seen.view.results.get(cellId(cell)).win }
  watchResults(
    'working',
    (view) => (seen.view = view),
    (early) => (seen.early = early),
  )
  send({ revision: 0, plan, results: won(0.1) })
  send({ revision: 1, isEarly: true, results: won(0.2) })
  return seen
}

test('an early result leaves the view alone, and stands in for its cell once that is pending', () => {
  const seen = watcher()
  expect([seen.early, seen.view.revision, seen.win()]).toEqual([{ result: won(0.2)[0], revision: 1 }, 0, 0.1])
  send({ revision: 1, plan, pending: [cell] })
  expect([seen.early, seen.view.pending.size, seen.win()]).toEqual([null, 1, 0.2])
})

test('an edit that is undone before its plan leaves no trace', () => {
  const seen = watcher()
  send({ revision: 2, plan })
  expect([seen.early, seen.view.pending.size, seen.win()]).toEqual([null, 0, 0.1])
})

test('nothing goes back across the bridge, whatever a listener returns', () => {
  watcher()
  expect(send({ revision: 1, plan })).toBeUndefined()
})
