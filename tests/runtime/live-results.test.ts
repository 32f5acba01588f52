import { setImmediate as nextTurn } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_SOLVE_OPTIONS as options } from '../../src/core/combat/options'
import { applyChanges } from '../../src/core/project/edits'
import { applySweepUpdate, EMPTY_SWEEP } from '../../src/ipc/sweep'
import { cellId, tierId } from '../../src/core/boards/cell'
import { LiveResults } from '../../src/runtime/live-results'
import { PARTY_GAME } from '../support/party-game'
import { GAME, localSpawner, testRuntime } from './support'

const shown = { board: 'gear', tier: 1 }
const set = (path, value) => ({ op: 'set', path, value })

function watcher(settings) {
  const seen = { view: EMPTY_SWEEP, updates: [], problems: [], revision: 0 }
  const live = new LiveResults(testRuntime(settings), {
    onResults(update) {
      seen.updates.push(update)
      if (!update.isEarly) seen.view = applySweepUpdate(seen.view, update)
    },
    onInspection: ({ problems }) => (seen.problems = problems),
    onError: (error) => expect.unreachable(error.stack),
  })
  const show = (document, error = options.error) =>
    live.show('working', { document, options: { ...options, error }, revision: ++seen.revision })
  const reaches = (state) =>
    expect
      .poll(() => [seen.updates.findLast(({ isEarly }) => !isEarly)?.revision, seen.view.progress.state], {
        timeout: 60_000,
        interval: 2,
      })
      .toEqual([seen.revision, state])
  return { live, seen, show, reaches }
}

test('an edit marks and sends only the cells that it touches', async () => {
  const { seen, show, reaches } = watcher()
  show(GAME)
  await reaches('done')
  seen.updates = []
  show(applyChanges(GAME, [set(['weapons', 1, 'damage'], '9-14')]))
  await reaches('done')
  const touched = ['wolf', 'bear'].map((column) => ({ ...shown, row: 'axe', column }))
  expect(seen.updates[0]).toMatchObject({ pending: touched, pendingTiers: [tierId(shown)] })
  expect(seen.updates.flatMap(({ results }) => results.map(cellId)).sort()).toEqual(
    touched.map(cellId).sort(),
  )
  expect(seen.view.progress).toMatchObject({ total: 7, done: 7, solved: 2 })
})

test('the selected matchup is solved first, then the visible cells, then their tier', async () => {
  const { live, seen, show, reaches } = watcher({ workers: 1 })
  const visible = { rows: ['axe'], columns: ['bear'] }
  live.setFocus({ shown, selected: { ...shown, row: 'club', column: 'bear' }, visible })
  show(GAME)
  await reaches('done')
  const order = [
    ...new Set(seen.updates.flatMap(({ results }) => results.map(({ row, column }) => `${row} ${column}`))),
  ]
  expect([order[0], order[1], order.at(-1)]).toEqual(['club bear', 'axe bear', 'sword ogre'])
})

test('a cancelled sweep resumes', async () => {
  const { live, seen, show, reaches } = watcher()
  show(GAME)
  live.cancel()
  await reaches('cancelled')
  live.resume()
  await reaches('done')
  expect(seen.view.results.size).toBe(7)
})

test('a fault that stops several cells is one problem, until it is gone', async () => {
  let isBroken = true
  const spawn = localSpawner(({ inputs }) => isBroken && inputs.some((input) => input?.column === 'bear'))
  const { live, seen, show, reaches } = watcher({ spawn })
  show(GAME)
  await reaches('done')
  expect(seen.view.failures.size).toBe(3)
  expect(seen.problems.filter(({ severity }) => severity === 'error')).toHaveLength(1)
  isBroken = false
  live.resume()
  await expect.poll(() => seen.view.results.size, { timeout: 60_000 }).toBe(7)
  expect(seen.view.failures.size).toBe(0)
})

test('however edits interrupt each other, the view ends as a fresh sweep would', async () => {
  const change = fc.constantFrom(
    set(['weapons', 0, 'damage'], '2-3'),
    set(['weapons', 0, 'damage'], 'nonsense'),
    set(['weapons', 1, 'tier'], 2),
    set(['enemies', 0, 'id'], 'dog'),
    set(['armor', 0, 'rating'], 4),
    set(['verdicts', 'tolerance'], 0.9),
    set(['tiers'], [{ tier: 1 }]),
  )
  const steps = fc.array(fc.tuple(fc.array(change, { maxLength: 2 }), fc.nat(14)), {
    minLength: 2,
    maxLength: 8,
  })
  const holds = async (edits) => {
    const { seen, show, reaches } = watcher()
    let document
    for (const [changes, turns] of edits) {
      show((document = applyChanges({ ...GAME }, changes)))
      for (let turn = 0; turn < turns; turn++) await nextTurn()
    }
    await reaches('done')
    const { results, tiers } = await testRuntime().sweep(document, { options })
    expect(seen.view.results).toEqual(new Map(results.map((result) => [cellId(result), result])))
    expect(seen.view.verdicts).toEqual(new Map(tiers.map(({ verdicts }) => [tierId(verdicts), verdicts])))
    expect(seen.view.pending.size + seen.view.pendingTiers.size).toBe(0)
  }
  await fc.assert(fc.asyncProperty(steps, holds), { seed: 1, numRuns: 60 })
})

test('in a large game the selected matchup comes ahead of the plan, and is the one that the sweep finds', async () => {
  const { live, seen, show, reaches } = watcher()
  const [wolf] = GAME.enemies
  const pack = Array.from({ length: 200 }, (_, at) => ({ ...wolf, id: `wolf-${at}` }))
  const large = { ...GAME, enemies: [...GAME.enemies, ...pack] }
  const selected = { ...shown, row: 'axe', column: 'wolf' }
  show(large)
  await reaches('done')
  const before = seen.view.results.get(cellId(selected))
  live.setFocus({ shown, selected })
  seen.updates = []
  show(applyChanges(large, [set(['enemies', 0, 'health'], wolf.health + 20)]))
  await expect.poll(() => seen.updates.some(({ plan }) => plan), { timeout: 60_000 }).toBe(true)
  await reaches('done')
  expect(seen.updates[0]).toMatchObject({ isEarly: true, results: [seen.view.results.get(cellId(selected))] })
  expect(seen.updates[0].results[0].measures).not.toEqual(before.measures)
})

test.each([
  ['small', 0],
  ['large', 160],
])('in a %s game, each early result is what a fresh sweep of its revision finds', async (_, spare) => {
  // In a tier with no weapons they lengthen the list, and cost no fight.
  const extras = Array.from({ length: spare }, (_, at) => ({ ...GAME.enemies[0], id: `rat-${at}`, tier: 3 }))
  const game = { ...GAME, tiers: [...GAME.tiers, { tier: 3 }], enemies: [...GAME.enemies, ...extras] }
  const selected = { ...shown, row: 'axe', column: 'wolf' }
  const change = fc.constantFrom(
    set(['weapons', 1, 'damage'], '2-3'),
    set(['weapons', 1, 'damage'], 'nonsense'),
    set(['enemies', 0, 'health'], 20),
    set(['enemies', 1, 'id'], 'wolf'),
    set(['enemies', 1, 'stats', 'rage'], 1),
    set(['armor', 0, 'rating'], 4),
  )
  const steps = fc.array(fc.tuple(fc.array(change, { maxLength: 2 }), fc.nat(14)), {
    minLength: 2,
    maxLength: 5,
  })
  const fresh = testRuntime()
  const resultsOf = async (document) => (await fresh.sweep(document, { options })).results
  let checked = 0
  const holds = async (edits) => {
    const { live, seen, show, reaches } = watcher()
    const documents = [null]
    live.setFocus({ shown, selected })
    for (const [changes, turns] of edits) {
      documents.push(applyChanges({ ...game }, changes))
      show(documents.at(-1))
      for (let turn = 0; turn < turns; turn++) await nextTurn()
    }
    await reaches('done')
    for (const { revision, results } of seen.updates.filter(({ isEarly }) => isEarly)) {
      expect(await resultsOf(documents[revision])).toContainEqual(results[0])
      checked++
    }
    const results = await resultsOf(documents.at(-1))
    expect(seen.view.results).toEqual(new Map(results.map((result) => [cellId(result), result])))
  }
  await fc.assert(fc.asyncProperty(steps, holds), { seed: 1, numRuns: 12 })
  expect(checked).toBeGreaterThan(10)
})

test('a slow selected matchup does not hold up the rest, and is solved and counted once', async () => {
  const held = []
  const spawn = (events) => {
    const { send, kill } = localSpawner()(events)
    const isSelected = ({ inputs: [input] = [] }) => input?.row === 'axe' && input.column === 'wolf'
    return { kill, send: (message) => (isSelected(message) ? held.push(() => send(message)) : send(message)) }
  }
  const { live, seen, show, reaches } = watcher({ spawn })
  live.setFocus({ shown, selected: { ...shown, row: 'axe', column: 'wolf' } })
  show(GAME)
  await expect.poll(() => seen.view.results.size, { timeout: 60_000 }).toBe(6)
  held[0]()
  await reaches('done')
  expect([held.length, seen.view.progress.solved]).toEqual([1, 7])
  expect(seen.updates.filter(({ isEarly }) => isEarly)).toEqual([])
})

test('a board that is not the game’s own is swept for as long as it is on screen', async () => {
  const { live, seen, show, reaches } = watcher()
  const boards = () => seen.view.plan.map(({ board }) => board)
  // Remembered from last time, so it is asked for before there is a plan.
  live.setFocus({ shown: { board: 'heroes-heroes', tier: 1 } })
  show(PARTY_GAME, 0.05)
  await expect.poll(boards, { timeout: 60_000 }).toContain('heroes-heroes')
  await reaches('done')
  live.setFocus({ shown: { board: 'parties-encounters', tier: 1 } })
  await expect.poll(boards, { timeout: 60_000 }).toEqual(['parties-encounters', 'parties-gauntlets'])
})

test('battles come roughly first, with verdicts to stand in, and none stays rough', async () => {
  const { live, seen, show, reaches } = watcher()
  live.setFocus({ shown: { board: 'parties-encounters', tier: 1 } })
  show(PARTY_GAME, 0.02)
  await reaches('done')
  const nest = seen.updates.flatMap(({ results }) => results).filter(({ column }) => column === 'nest')
  expect(nest.map(({ isSketch }) => isSketch)).toEqual([true, undefined])
  expect(seen.updates.flatMap(({ roughVerdicts = [] }) => roughVerdicts.map(tierId))).toContain(
    'parties-encounters:1',
  )
  expect([...seen.view.results.values()].filter(({ isSketch }) => isSketch)).toEqual([])
})
