import { cellOf, type Cell } from '../../src/core/boards/cell'
import type { Change, JsonObject } from '../../src/core/project/document'
import { editProject, openProject } from '../../src/ipc/commands/project'
import { scratchProject } from '../../tests/support/files'
import type { Row } from '../support/bench'
import { atMost, figure, median } from '../support/figures'
import { settle, watchLongTasks, withApp, type Settling } from '../support/live-app'
import { referenceScript } from '../support/process'

const ROUGH_ERROR = 0.03

type Fighters = { id: string; health: number }[]
type Groups = { id: string; members: { hero?: string; enemy?: string }[] }[]

interface Game extends JsonObject {
  heroes: Fighters
  enemies: Fighters
  skills: { id: string; power: string }[]
  parties: Groups
  encounters: Groups
}

/** The nth edit of a kind, and which cells it touches. */
type Editor = (game: Game, n: number) => { change: Change; touches: (cell: Cell) => boolean }

const EDITORS: Readonly<Record<string, Editor>> = {
  'enemy health'({ enemies, encounters }, n) {
    const { id: column, members } = encounters[n % encounters.length]
    const row = enemies.findIndex(({ id }) => id === members[0].enemy)
    return {
      change: { op: 'set', path: ['enemies', row, 'health'], value: enemies[row].health + 20 + n },
      touches: (cell) => cell.column === column,
    }
  },
  'hero health'({ heroes, parties }, n) {
    const row = n % heroes.length
    const party = parties.find(({ members }) => members.some(({ hero }) => hero === heroes[row].id))!
    return {
      change: { op: 'set', path: ['heroes', row, 'health'], value: heroes[row].health + 20 + n },
      touches: (cell) => cell.row === party.id,
    }
  },
  'the skill that everyone has': ({ skills: [attack] }, n) => ({
    change: { op: 'set', path: ['skills', 0, 'power'], value: `${attack.power} + ${n + 1}` },
    touches: () => true,
  }),
}

export default {
  title: 'one edit of the battle benchmark in the real app, until there are estimates to error 0.03',
  measure: ({ settings }) =>
    withApp({}, async (app) => {
      const game = referenceScript<Game>('make_battles.py', [])
      await app.resize(1920, 1080)
      const longTasks = await watchLongTasks(app)
      const cold = await settle(app, openProject, { path: scratchProject(game) })
      const figures = [
        figure('opening: every cell', cold.estimatedMs, 'ms'),
        figure('opening: every cell sharpened', cold.settledMs, 'ms'),
      ]
      for (const [label, editor] of Object.entries(EDITORS)) {
        const edits: Settling[] = []
        for (let n = 0; n < settings.runs; n++) {
          const { change, touches } = editor(game, n)
          const selected = cellOf(cold.results.find(touches)!)
          edits.push(await settle(app, editProject, { label, changes: [change] }, selected))
        }
        const results = edits.flatMap((edit) => edit.results)
        if (results.some(({ measures }) => measures.win.standardError > ROUGH_ERROR))
          throw new Error(`An edit of ${label} gave an estimate that is too rough.`)
        if (edits.some(({ selectedMs }) => Number.isNaN(selectedMs)))
          throw new Error(`An edit of ${label} left its selected cell as it was.`)
        const medianOf = (key: Exclude<keyof Settling, 'results'>): number =>
          median(edits.map((edit) => edit[key]))
        figures.push(
          figure(`${label}: cells touched`, medianOf('solved')),
          atMost(`${label}: selected cell`, medianOf('selectedMs'), 150, 'ms'),
          atMost(`${label}: every touched cell`, medianOf('estimatedMs'), 1000, 'ms'),
        )
      }
      return [...figures, atMost('the window’s longest task', Math.max(0, ...(await longTasks())), 100, 'ms')]
    }),
} satisfies Row
