import type { Change, Json } from '../../src/core/project/document'
import type { Pair, PairResult } from '../../src/core/boards/gear/detail'
import { editProject, openProject } from '../../src/ipc/commands/project'
import { scratchProject } from '../../tests/support/files'
import type { Row } from '../support/bench'
import { atMost, figure, median } from '../support/figures'
import { benchmarkTier, raised, type Game } from '../support/games'
import { settle, withApp, type Settling } from '../support/live-app'

/** Each kind of edit is made to this many different rows, which takes in the costly stun and fear perks. */
const ROWS_EDITED = 7

/** The change to the nth row, and which pairs it touches. */
type Editor = (game: Game, n: number) => { change: Change; touches: (pair: PairResult) => boolean }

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
      touches: (pair) => pair.weapon === weapon.id,
    }
  },
  'enemy health': ({ enemies }, n) => ({
    change: set('enemies', n, 'health', (enemies[n].health as number) + 7),
    touches: (pair) => pair.enemy === enemies[n].id,
  }),
  'armor rating'({ armor, enemies }, n) {
    const piece = armor[2 * n]
    const meetsPlainRating = enemies.filter(
      ({ damageType, perks }) =>
        damageType !== piece.primeType && damageType !== piece.weakType && String(perks) !== 'metamorph',
    )
    return {
      change: set('armor', 2 * n, 'rating', (piece.rating as number) + 1),
      touches: (pair) => meetsPlainRating.some(({ id }) => id === pair.enemy),
    }
  },
  ammunition({ ammo }, n) {
    const row = Math.floor((n * ammo.length) / ROWS_EDITED)
    return {
      change: set('ammo', row, 'damage', raised(ammo[row].damage as string, 1)),
      touches: (pair) => pair.ammo === ammo[row].id,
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
      touches: (pair) =>
        weapons.some((weapon) => weapon.id === pair.weapon && weapon.class === weaponClass.id),
    }
  },
}

/** One of the pairs that the edit touches, as a designer would be looking at. */
function watched(touched: readonly PairResult[], n: number): Pair | null {
  const inOrder = touched.toSorted((a, b) => `${a.weapon} ${a.enemy}`.localeCompare(`${b.weapon} ${b.enemy}`))
  const pair = inOrder.at(Math.floor((n * inOrder.length) / ROWS_EDITED))
  return pair ? { tier: pair.tier, weapon: pair.weapon, enemy: pair.enemy } : null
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
          const selected = watched(cold.pairs.filter(touches), n)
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
