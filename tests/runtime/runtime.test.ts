import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { DEFAULT_SOLVE_OPTIONS as options } from '../../src/core/combat/options'
import { InputError } from '../../src/core/problem'
import { applyChanges } from '../../src/core/project/edits'
import { resolveProject } from '../../src/core/project/resolve'
import { gridOf } from '../../src/core/boards/solving'
import { standingsOf } from '../../src/core/boards/verdicts'
import { duelJob } from '../../src/ipc/jobs/project'
import { cellId, cellsOf } from '../../src/core/boards/cell'
import { threadSpawner } from '../../src/runtime/thread-transport'
import { solve } from '../core/boards/support'
import { CLI } from '../support/cli'
import { scratchFolder } from '../support/files'
import { GAME, localSpawner, testRuntime } from './support'

const withValue = (path, value) => applyChanges(GAME, [{ op: 'set', path, value }])

describe('a sweep', () => {
  test('gives what the engine gives, in its order', async () => {
    const { project } = resolveProject(GAME)
    const { results, tiers } = await testRuntime().sweep(GAME, { options })
    const cells = project.tiers.flatMap(({ tier }) => cellsOf(gridOf(project, { board: 'gear', tier })))
    expect(results).toEqual(cells.map((cell) => solve(project, options, cell)))
    expect(tiers.map((tier) => [tier.verdicts.tier, tier.results.length])).toEqual([
      [1, 6],
      [2, 1],
    ])
  })

  test('samples the same numbers on one thread or three', async () => {
    const spawn = threadSpawner(join(dirname(CLI), 'worker.js'))
    const run = { options: { ...options, method: 'sampled', error: 0.02 } }
    const [one, three] = await Promise.all(
      [1, 3].map((workers) => testRuntime({ spawn, workers }).sweep(GAME, run)),
    )
    expect(one.results.map(({ method }) => method)).toEqual(Array(7).fill('sampled'))
    expect(three).toEqual(one)
  })

  test('keeps to its scope', async () => {
    const { results } = await testRuntime().sweep(GAME, { options, tiers: [1], rows: ['axe', 'sword'] })
    expect(results.map(({ row, column }) => `${row} ${column}`)).toEqual(['axe wolf', 'axe bear'])
  })

  test('redoes the work of a worker that dies', async () => {
    let deaths = 0
    const spawn = localSpawner(({ job }) => job === 'sweep.solve' && deaths++ < 2)
    expect(await testRuntime({ spawn }).sweep(GAME, { options })).toEqual(
      await testRuntime().sweep(GAME, { options }),
    )
  })

  test.each([
    [{ row: 'axe', column: 'bear' }, ['knife', 'club'], ['wolf', 'bear']],
    [{ column: 'bear' }, ['knife', 'axe', 'club'], ['wolf']],
  ])('judges the rest where %o cannot be solved', async (poison, weapons, enemies) => {
    const isPoison = (cell) => Object.entries(poison).every(([key, id]) => cell[key] === id)
    const spawn = localSpawner(({ inputs }) => inputs.some(isPoison))
    const { failures, tiers } = await testRuntime({ spawn }).sweep(GAME, { options })
    expect(failures[0]).toMatchObject({ ...poison, message: expect.stringContaining('stopped 3 times') })
    expect(
      standingsOf(tiers[0].verdicts, 'weapons')
        .map(({ id }) => id)
        .sort(),
    ).toEqual(weapons.sort())
    expect(tiers[0].verdicts.columns.map(({ id }) => id).sort()).toEqual(enemies.sort())
  })

  test('can be cancelled, without harm to another that shares its cells', async () => {
    const runtime = testRuntime({ workers: 1 })
    const controller = new AbortController()
    const states = []
    const onUpdate = ({ progress }) =>
      states.push(progress.state) === 1 && setImmediate(() => controller.abort())
    const [cancelled, other] = await Promise.allSettled([
      runtime.sweep(GAME, { options, signal: controller.signal, onUpdate }),
      runtime.sweep(GAME, { options }),
    ])
    expect([cancelled.reason.name, states.at(-1)]).toEqual(['AbortError', 'cancelled'])
    expect(other.value.results).toHaveLength(7)
  })
})

describe('the cache', () => {
  test('has an edit solve the cells that it touches, and an undo none', async () => {
    const runtime = testRuntime()
    const solved = async (document) => (await runtime.sweep(document, { options })).progress.solved
    expect(await solved(GAME)).toBe(7)
    expect(await solved(withValue(['weapons', 0, 'damage'], '7-12'))).toBe(2)
    expect(await solved(withValue(['enemies', 0, 'health'], 60))).toBe(3)
    expect(await solved(GAME)).toBe(0)
  })

  test('serves a renamed weapon under its new id', async () => {
    const runtime = testRuntime()
    const before = await runtime.sweep(GAME, { options })
    const after = await runtime.sweep(withValue(['weapons', 0, 'id'], 'dagger'), { options })
    expect(after.progress.solved).toBe(0)
    expect(after.results[0]).toEqual({ ...before.results[0], row: 'dagger' })
  })

  test('outlives the process', async () => {
    const cacheFolder = scratchFolder()
    const first = testRuntime({ cacheFolder })
    const cold = await first.sweep(GAME, { options })
    await first.close()
    const warm = await testRuntime({ cacheFolder }).sweep(GAME, { options })
    expect(warm).toEqual({ ...cold, progress: { ...cold.progress, solved: 0, cached: 7 } })
  })
})

test('a measure agrees with the duel in the same armor', async () => {
  const runtime = testRuntime()
  const cells = []
  const what = { board: 'gear', tier: 1, measure: 'turnsToKill', variant: { kind: 'best' } }
  await runtime.measure(GAME, { ...what, options, onCells: (batch) => cells.push(...batch) })
  expect(new Set(cells.map(cellId)).size).toBe(6)
  for (const { row: weapon, column: enemy, reading } of cells) {
    const duel = await runtime.runJob(
      duelJob,
      [GAME],
      { matchup: { weapon, enemy, armor: reading.variant.armor } },
      { options },
    )
    expect(reading.value).toBeCloseTo(duel.turnsToKill, 9)
  }
})

test('bad input to a job comes back as an InputError', async () => {
  const matchup = { weapon: 'spoon', enemy: 'wolf', armor: [] }
  await expect(testRuntime().runJob(duelJob, [GAME], { matchup }, { options })).rejects.toBeInstanceOf(
    InputError,
  )
})
