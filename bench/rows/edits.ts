import type { Change, Json } from '../../src/core/project/document'
import { cellOf, type Cell } from '../../src/core/boards/cell'
import type { GearResult } from '../../src/core/boards/gear/detail'
import { editProject, openProject } from '../../src/ipc/commands/project'
import { scratchProject } from '../../tests/support/files'
import type { Row } from '../support/bench'
import { atMost, figure, median } from '../support/figures'
import { benchmarkTier, raised, type Game } from '../support/games'
import { settle, withApp, type Settling } from '../support/live-app'

/** Each kind of edit is made to this many different rows, which takes in the costly stun and fear perks. */
const ROWS_EDITED = 7

/** The change to the nth row, and which cells it touches. */
type Editor = (game: Game, n: number) => { change: Change; touches: (cell: GearResult) => boolean }

const set = (list: keyof Game, row: number, field: string, value: Json): Change => ({
  op: 'set',
  path: [list, row, field],
  value,
})

const EDITORS: Readonly<Record<string, Editor>> = {
  'weapon damage'({ weapons }, n) {
    const weapon = weapons.filter(({ damage }) => damage)[n]
    return {
      change: set('weapons', weapons.indexOf(weapon), 'damage', raised(weapon.damage as string, 1)),
      touches: (cell) => cell.row === weapon.id,
    }
  },
  'enemy health': ({ enemies }, n) => ({
    change: set('enemies', n, 'health', (enemies[n].health as number) + 7),
    touches: (cell) => cell.column === enemies[n].id,
  }),
  'armor rating'({ armor, enemies }, n) {
    const piece = armor[2 * n]
    const meetsPlainRating = enemies.filter(
      ({ damageType, perks }) =>
        damageType !== piece.primeType && damageType !== piece.weakType && String(perks) !== 'metamorph',
    )
    return {
      change: set('armor', 2 * n, 'rating', (piece.rating as number) + 1),
      touches: (cell) => meetsPlainRating.some(({ id }) => id === cell.column),
    }
  },
  ammunition({ ammo }, n) {
    const row = Math.floor((n * ammo.length) / ROWS_EDITED)
    return {
      change: set('ammo', row, 'damage', raised(ammo[row].damage as string, 1)),
      touches: (cell) => cell.detail.ammo === ammo[row].id,
    }
  },
  'a perk’s number'({ perks, weaponClasses, weapons }, n) {
    const unlocking = weaponClasses.filter((row) => (row.perks as Json[]).length > 0)
    const weaponClass = unlocking[n % unlocking.length]
    const [{ perk }] = weaponClass.perks as { perk: string }[]
    const row = perks.findIndex(({ id }) => id === perk)
    const text = (perks[row].text as string).replace(/\d+/, (first) => String(Number(first) + 3 + n))
    return {
      change: set('perks', row, 'text', text),
      touches: (cell) => weapons.some((weapon) => weapon.id === cell.row && weapon.class === weaponClass.id),
    }
  },
}

/** One of the cells that the edit touches, as a designer would be looking at. */
function watched(touched: readonly GearResult[], n: number): Cell | null {
  const inOrder = touched.toSorted((a, b) => `${a.row} ${a.column}`.localeCompare(`${b.row} ${b.column}`))
  const cell = inOrder.at(Math.floor((n * inOrder.length) / ROWS_EDITED))
  return cell ? cellOf(cell) : null
}

export default {
  title: `one edit in the real app, with perks (medians over ${ROWS_EDITED} rows of each kind)`,
  measure: () =>
    withApp({}, async (app) => {
      const game = benchmarkTier('perks')
      await app.resize(1920, 1080)
      const cold = await settle(app, openProject, { path: scratchProject(game) })
      const figures = [figure('cold sweep in the app', cold.settledMs, 'ms')]
      const all: Settling[] = []
      for (const [label, editor] of Object.entries(EDITORS)) {
        const edits: Settling[] = []
        for (let n = 0; n < ROWS_EDITED; n++) {
          const { change, touches } = editor(game, n)
          // Ammunition that no weapon loads has no matchup to watch.
          const selected = watched(cold.results.filter(touches), n)
          if (selected) edits.push(await settle(app, editProject, { label, changes: [change] }, selected))
        }
        const selectedMs = edits.map((edit) => edit.selectedMs)
        if (selectedMs.some(Number.isNaN))
          throw new Error(`An edit of ${label} left its selected matchup as it was.`)
        figures.push(
          atMost(`${label}: selected matchup`, median(selectedMs), 100, 'ms'),
          figure(`${label}: selected matchup, slowest`, Math.max(...selectedMs), 'ms'),
          figure(`${label}: whole tier`, median(edits.map((edit) => edit.settledMs)), 'ms'),
        )
        all.push(...edits)
      }
      const settledMs = median(all.map((edit) => edit.settledMs))
      return [...figures, atMost('any edit: whole tier', settledMs, cold.settledMs / 10, 'ms')]
    }),
} satisfies Row
