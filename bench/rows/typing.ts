import type { GearResult } from '../../src/core/boards/gear/detail'
import { openProject } from '../../src/ipc/commands/project'
import { cell, openTab } from '../../tests/e2e/editors'
import { goTo, sweepDone } from '../../tests/e2e/results'
import { scratchProject } from '../../tests/support/files'
import type { Row } from '../support/bench'
import { atMost, figure, median } from '../support/figures'
import { benchmarkTier } from '../support/games'
import { select, settle, withApp } from '../support/live-app'

const ENEMIES_EDITED = 9

/** Runs in the window: from the next Enter until the frame that shows another win rate has been drawn. */
function timeToPaint(): { readonly ms: Promise<number> } {
  const output = document.querySelector('.headline output')!
  const ms = new Promise<number>((resolve) => {
    let pressed = NaN
    addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { capture: true, once: true })
    const observer = new MutationObserver(() => {
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)))
    })
    observer.observe(output, { characterData: true, childList: true, subtree: true })
  })
  return { ms }
}

export default {
  title: 'an enemy’s health typed in the grid, with perks, watching its closest matchup',
  measure: () =>
    withApp({}, async (app) => {
      const { page } = app
      const game = benchmarkTier('perks')
      await app.resize(1920, 1080)
      const { results } = await settle(app, openProject, { path: scratchProject(game) })
      await goTo(page, 'Data')
      await openTab(page, 'Enemies')
      const times: number[] = []
      for (const { id, health } of game.enemies.slice(0, ENEMIES_EDITED)) {
        const lead = ({ detail }: GearResult): number => Math.abs(detail.best.value - 0.5)
        await select(app, results.filter(({ column }) => column === id).sort((a, b) => lead(a) - lead(b))[0])
        await cell(page, id, 'health').click()
        await page.keyboard.type(String((health as number) + 7))
        const timer = await page.evaluateHandle(timeToPaint)
        await page.keyboard.press('Enter')
        times.push(await timer.evaluate(({ ms }) => ms))
        await sweepDone(page)
      }
      return [
        atMost('from Enter to the drawn win rate', median(times), 100, 'ms'),
        figure('slowest', Math.max(...times), 'ms'),
      ]
    }),
} satisfies Row
