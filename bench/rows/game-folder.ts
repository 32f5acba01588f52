import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseResource } from '../../src/core/tables/formats/godot/resource'
import { decodeText } from '../../src/core/tables/encoding'
import { loneFile, Shelf } from '../../src/core/tables/nested/game-folder'
import { CLI } from '../../tests/support/cli'
import { ROOT, scratchFolder, scratchProject } from '../../tests/support/files'
import type { Row } from '../support/bench'
import { atLeast, atMost, figure, median } from '../support/figures'
import { runMeasured } from '../support/process'

const RESOURCES = 5_000

/** A Godot game with this many enemies, each with a part of its own and a move that all share. */
function enemies(count: number): { folder: string; files: string[] } {
  const game = scratchFolder()
  cpSync(join(ROOT, 'tests', 'fixtures', 'games', 'godot'), game, { recursive: true })
  const wolf = readFileSync(join(game, 'enemies', 'wolf.tres'), 'utf8')
  const folder = join(game, 'many')
  mkdirSync(folder)
  const files = Array.from({ length: count }, (_, index) => join(folder, `wolf_${index}.tres`))
  files.forEach((file, index) =>
    writeFileSync(file, wolf.replace('Bog Wolf', `Wolf ${index}`).replace('55', `${10 + index}`)),
  )
  return { folder, files }
}

function secondsToParse(files: readonly string[]): number {
  const start = performance.now()
  const shelf = new Shelf(loneFile(''))
  for (const path of files) parseResource({ path, file: decodeText(readFileSync(path)) }, shelf)
  return (performance.now() - start) / 1000
}

function imported(folder: string): { seconds: number; rows: number } {
  const project = scratchProject({ rules: { preset: '2d10' } })
  const { seconds, output } = runMeasured([CLI, 'import', project, folder, '--as=enemies', '--json'])
  return { seconds, rows: (JSON.parse(output) as { added: string[] }).added.length }
}

export default {
  title: 'a folder of 5,000 Godot resources',
  measure({ settings }) {
    const [one, tenth, all] = [1, RESOURCES / 10, RESOURCES].map(enemies)
    const rounds = Array.from({ length: settings.runs }, () => ({
      parse: secondsToParse(all.files),
      imports: [one, tenth, all].map(({ folder }) => imported(folder)),
    }))
    const parse = median(rounds.map((round) => round.parse))
    const [start, small, large] = [0, 1, 2].map((size) =>
      median(rounds.map(({ imports }) => imports[size].seconds)),
    )
    return [
      atLeast('rows imported', rounds[0].imports[2].rows, RESOURCES),
      figure('read and parse', parse, 's'),
      figure('import, from start to exit', large, 's'),
      figure('of which any import takes', start, 's'),
      atMost('against reading and parsing', large / parse, 20, '×'),
      atMost('against a tenth of the rows', large / small, 11, '×'),
    ]
  },
} satisfies Row
