/** Drives the real app through the bridge that its own window uses, and times it with the window's clock. */
import { ensureDisplay } from '../../scripts/setup/display'
import { APP_PACKAGES, ensureSystemPackages } from '../../scripts/setup/system-packages'
import type { Cell } from '../../src/core/boards/cell'
import type { GearResult } from '../../src/core/boards/gear/detail'
import { resultsUpdated, type LiveUpdate } from '../../src/ipc/commands/results'
import type { Command } from '../../src/ipc/define'
import type { Bridge } from '../../src/ipc/wire'
import { cellAt } from '../../tests/e2e/results'
import { App, type LaunchOptions } from '../../tests/e2e/support/app'

declare const counterweight: Bridge

/** Far above the window's own tickets. */
const TICKET = 1e9

export interface Settling {
  /** Until the matchup panel holds the selected cell's new result. NaN if none comes. */
  readonly selectedMs: number
  /** Until every cell that the command touched has an estimate, however rough. */
  readonly estimatedMs: number
  /** Until every result and verdict has come. */
  readonly settledMs: number
  /** Cells that were solved, and not taken from the cache. */
  readonly solved: number
  readonly results: readonly GearResult[]
}

/** Starts the app at its start screen, with two workers. */
export async function withApp<T>(options: LaunchOptions, work: (app: App) => Promise<T>): Promise<T> {
  ensureSystemPackages(APP_PACKAGES)
  await ensureDisplay()
  const app = await App.launch({ ...options, env: { COUNTERWEIGHT_WORKERS: '2' } })
  try {
    await app.page.getByRole('heading').first().waitFor()
    return await work(app)
  } finally {
    await app.close()
  }
}

/** Gives a command, and follows the sweep that it starts to its end. */
export async function settle<Input, Output>(
  app: App,
  command: Command<Input, Output>,
  input: NoInfer<Input>,
  selected: Cell | null = null,
): Promise<Settling> {
  if (selected) await select(app, selected)
  const names = { command: command.name, event: resultsUpdated.name }
  const order = { names, input: input as unknown, selected, ticket: TICKET }
  const { updates, ...times } = await app.page.evaluate(followSweep, order)
  const results = updates.flatMap((json) => (JSON.parse(json) as LiveUpdate).results as GearResult[])
  return { ...times, results }
}

/** As a designer would, so that the matchup panel's own work competes with the sweep. */
export async function select({ page }: App, { row, column }: Cell): Promise<void> {
  await cellAt(page, row, column).click()
  await page.locator('.headline').waitFor()
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' })
}

/** Starts to time the window's tasks of over 50 ms. The function that it gives tells their lengths so far. */
export async function watchLongTasks({ page }: App): Promise<() => Promise<number[]>> {
  const durations = await page.evaluateHandle(() => {
    const seen: number[] = []
    const observer = new PerformanceObserver((list) =>
      seen.push(...list.getEntries().map((task) => task.duration)),
    )
    observer.observe({ type: 'longtask' })
    return seen
  })
  return async () => {
    // The last results have still to be drawn.
    await page.evaluate(
      () =>
        new Promise((done) => requestAnimationFrame(() => requestIdleCallback(() => setTimeout(done, 500)))),
    )
    return durations.jsonValue()
  }
}

interface Order {
  readonly names: { readonly command: string; readonly event: string }
  readonly input: unknown
  readonly selected: Cell | null
  readonly ticket: number
}

interface Followed extends Omit<Settling, 'results'> {
  /** Kept as text: a second copy of every result would double the work of the window's garbage collector. */
  readonly updates: readonly string[]
}

/** Runs in the window, so it can use nothing else from this file. */
async function followSweep({ names, input, selected, ticket }: Order): Promise<Followed> {
  return new Promise((resolve, reject) => {
    const start = performance.now()
    const updates: string[] = []
    let shown: Promise<number> | undefined
    let waiting = new Set<string>()
    let estimatedMs = NaN
    const stop = counterweight.events[names.event]((json) => {
      const elapsed = performance.now() - start
      const update = JSON.parse(json) as LiveUpdate
      if (update.side !== 'working') return
      if (update.failures.length > 0) reject(new Error(update.failures[0].message))
      updates.push(json)
      if (update.pending) waiting = new Set(update.pending.map(({ row, column }) => `${row} ${column}`))
      for (const cell of update.results)
        if (waiting.delete(`${cell.row} ${cell.column}`) && waiting.size === 0) estimatedMs = elapsed
      if (update.results.some((cell) => cell.row === selected?.row && cell.column === selected.column)) {
        shown ??= new Promise((done) => {
          const poll = setInterval(() => {
            if (!document.querySelector('.headline[aria-busy=false]')) return
            clearInterval(poll)
            done(performance.now() - start)
          })
        })
      }
      if (update.progress.state !== 'done') return
      stop()
      void (shown ?? Promise.resolve(NaN)).then((selectedMs) =>
        resolve({ selectedMs, estimatedMs, settledMs: elapsed, solved: update.progress.solved, updates }),
      )
    })
    void counterweight.commands[names.command](ticket, input).then((reply) => {
      if ('error' in reply) reject(new Error(reply.error.message))
    })
  })
}
