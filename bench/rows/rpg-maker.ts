import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { planGameImport, type GameImport } from '../../src/core/games/link/plan-import'
import { translateGame } from '../../src/core/games/rpg-maker/translate'
import { applyChanges } from '../../src/core/project/edits'
import { newProject } from '../../src/core/project/presets'
import { readGame } from '../../src/storage/game-folder'
import { changeLinks } from '../../src/storage/links'
import { createProjectFolder, updateProject } from '../../src/storage/project-file'
import { ROOT, scratchFolder } from '../../tests/support/files'
import type { Row } from '../support/bench'
import { atMost, figure, median } from '../support/figures'

const SEED = join(ROOT, 'tests', 'fixtures', 'games', 'husk-harvest', 'data')
const RUNS = 7

interface SeedRow {
  readonly name: string
  readonly damage?: { readonly formula: string }
}

/** Husk Harvest with this many enemies, troops and skills, and no two formulas alike. */
function gameOf(count: number): string {
  const folder = join(scratchFolder(), 'data')
  mkdirSync(folder)
  for (const file of readdirSync(SEED)) {
    let text = readFileSync(join(SEED, file), 'utf8')
    if (['Enemies.json', 'Troops.json', 'Skills.json'].includes(file)) {
      const seeds = (JSON.parse(text) as SeedRow[]).slice(1)
      const rows = Array.from({ length: count }, (_, index) => {
        const { name, damage, ...rest } = seeds[index % seeds.length]
        const formula = `${damage?.formula} + ${index}`
        return { ...rest, id: index + 1, name: `${name} ${index}`, damage: damage && { ...damage, formula } }
      })
      text = JSON.stringify([null, ...rows])
    }
    writeFileSync(join(folder, file), text)
  }
  return folder
}

/** The median, in milliseconds of processor time. `prepare` gives the work. */
async function timeOf(prepare: () => Promise<() => unknown>): Promise<number> {
  const times: number[] = []
  for (let run = 0; run < RUNS; run++) {
    const work = await prepare()
    const start = process.cpuUsage()
    await work()
    const { user, system } = process.cpuUsage(start)
    times.push((user + system) / 1000)
  }
  return median(times)
}

function timeToImport(game: string): Promise<number> {
  return timeOf(async () => {
    const project = await createProjectFolder(scratchFolder(), newProject('2d10', 'New'))
    return async () => {
      const translation = translateGame(await readGame(game))
      let plan!: GameImport
      await updateProject(
        project,
        (document) => applyChanges(document, (plan = planGameImport(document, translation)).changes),
        () => changeLinks(project, () => [{ game: 'rpg-maker', file: game, rows: plan.held }]),
      )
    }
  })
}

export default {
  title: 'importing an RPG Maker game of 2,000 enemies, troops and skills, in one process',
  measure: async () => {
    const game = gameOf(2000)
    const parse = (file: string): unknown => JSON.parse(readFileSync(join(game, file), 'utf8'))
    const parsing = await timeOf(() => Promise.resolve(() => readdirSync(game).map(parse)))
    const importing = await timeToImport(game)
    return [
      figure('reading and parsing its files', parsing, 'ms'),
      figure('importing and saving it', importing, 'ms'),
      atMost('  against reading and parsing', importing / parsing, 20, '×'),
      atMost('  against a tenth of the rows', importing / (await timeToImport(gameOf(200))), 11, '×'),
    ]
  },
} satisfies Row
