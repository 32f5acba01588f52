import { editProject, openProject } from '../../src/ipc/commands/project'
import { cellOf } from '../../src/core/boards/cell'
import { scratchProject } from '../../tests/support/files'
import type { Row } from '../support/bench'
import { atMost, figure, median } from '../support/figures'
import { benchmarkTier, type Game } from '../support/games'
import { settle, withApp } from '../support/live-app'

const EDITS = 7
const WEAPONS = 3
const DRAWN_MS = 2000

function withEnemies(count: number): Game {
  const game = benchmarkTier('no-perks')
  const enemies = Array.from({ length: count }, (_, at) => {
    const model = game.enemies[at % game.enemies.length]
    return {
      ...model,
      id: `enemy-${at}`,
      health: (model.health as number) + Math.floor(at / game.enemies.length),
    }
  })
  const armor = game.armor.filter((piece) => piece.class === game.armor[0].class)
  return { ...game, weapons: game.weapons.slice(0, WEAPONS), armor, enemies }
}

function editMs(count: number): Promise<number> {
  return withApp({}, async (app) => {
    const game = withEnemies(count)
    const { results } = await settle(app, openProject, { path: scratchProject(game) })
    // The columns take their order from the verdicts, which are drawn last.
    await app.page.waitForTimeout(DRAWN_MS)
    const name = await app.page.locator('[data-row] [data-column]').first().getAttribute('data-column')
    const top = await app.page.locator('[data-row]').first().getAttribute('data-row')
    const watched = cellOf(results.find(({ row, column }) => row === top && column === name)!)
    const at = game.enemies.findIndex(({ id }) => id === watched.column)
    const times: number[] = []
    for (let edit = 1; edit <= EDITS; edit++) {
      const change = { op: 'set', path: ['enemies', at, 'health'], value: 60 + edit } as const
      times.push((await settle(app, editProject, { label: 'Health', changes: [change] }, watched)).selectedMs)
    }
    return median(times)
  })
}

export default {
  title: 'from an edit to the selected matchup’s result, with 5,000 enemies against 50',
  async measure() {
    const [few, many] = [await editMs(50), await editMs(5000)]
    return [
      figure('50 enemies', few, 'ms'),
      figure('5,000 enemies', many, 'ms'),
      atMost('against 50', many / few, 2, '×'),
    ]
  },
} satisfies Row
