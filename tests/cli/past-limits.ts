/** Inputs past each stated limit. The tests check the refusals, and the benchmark what they cost. */
import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync, zipSync } from 'fflate'
import { ROOT, scratchFolder, scratchProject } from '../support/files'
import { ONE_HIT } from './game'

const MEGABYTE = 1024 * 1024

const many = (length, make) => Array.from({ length }, (_, index) => make(index))
const rules = (fields) => ({ rules: { ...ONE_HIT.rules, ...fields } })
const weapon = (fields) => ({ weapons: [{ ...ONE_HIT.weapons[0], ...fields }] })
const enemy = (fields) => ({ enemies: [{ ...ONE_HIT.enemies[0], ...fields }] })
const game = (parts) => scratchProject({ ...ONE_HIT, ...parts })

const DISTINCT_FIGHTS = {
  weapons: many(300, (index) => ({ id: `w${index}`, damage: index + 1 })),
  enemies: many(300, (index) => ({ id: `e${index}`, health: index + 10, damage: 5 })),
  armor: many(40, (index) => ({
    id: `a${index}`,
    slot: index < 20 ? 'head' : 'chest',
    ...(index < 20 ? { rating: index } : { hitPenalty: index - 20 }),
  })),
  ...rules({ slots: ['head', 'chest'] }),
}

const GAMES: [string, string, object][] = [
  ['rows', '20,000', { enemies: many(20_001, (index) => ({ id: `e${index}`, health: 1, damage: 1 })) }],
  ['slots', 'limit is 16', rules({ slots: many(17, String) })],
  ['shots', 'limit is 100', weapon({ shots: 101 })],
  ['dice', '100 dice', weapon({ damage: '101d6' })],
  ['sides', '1,000 sides', weapon({ damage: '1d1001' })],
  ['joint rolls', '1,000,000', rules({ rolls: { a: 'd1000', b: 'd1000', c: 'd2' } })],
  ['effects', 'limit is 64', rules({ effects: many(65, () => ({ stat: 'accuracy', add: 1 })) })],
  ['formula length', '2,000', weapon({ accuracy: `1${' + 1'.repeat(500)}` })],
  ['formula depth', '64', weapon({ accuracy: `${'('.repeat(65)}1${')'.repeat(65)}` })],
  ['turns', 'limit is 10,000', rules({ maxTurns: 10_001 })],
  ['health', 'limit is 1,000,000,000', enemy({ health: 1e9 + 1 })],
  ['distinct fights', '20,000,000', DISTINCT_FIGHTS],
]

function largeFile() {
  const file = join(game({}), 'balance.json')
  truncateSync(file, 51 * MEGABYTE)
  return file
}

function largeWorkbook() {
  const file = join(scratchFolder(), 'large.xlsx')
  const parts = unzipSync(readFileSync(join(ROOT, 'tests/fixtures/tables/studio.xlsx')))
  const sheet = Buffer.alloc(201 * MEGABYTE, ' ')
  writeFileSync(file, zipSync({ ...parts, 'xl/worksheets/sheet1.xml': sheet }, { level: 1 }))
  return file
}

/** A duel with a boss just below the limits. */
export function bossDuel() {
  const folder = game({ ...weapon({ damage: '80000000-120000000' }), ...enemy({ health: 9e8, damage: 1 }) })
  return ['duel', folder, '--weapon', 'knife', '--enemy', 'wolf', '--json']
}

/** `limit` is what the refusal must say, and `args` writes the input and gives the command. */
export const PAST_LIMITS = [
  ...GAMES.map(([name, limit, parts]) => ({ name, limit, args: () => ['run', game(parts), '--jobs', '1'] })),
  { name: 'project size', limit: '50 MB', args: () => ['run', largeFile()] },
  { name: 'table size', limit: '50 MB', args: () => ['import', game({}), largeFile(), '--as', 'enemies'] },
  {
    name: 'unpacked size',
    limit: '200 MB',
    args: () => ['import', game({}), largeWorkbook(), '--as', 'enemies'],
  },
  { name: 'exact memory', limit: 'memory limit', args: () => [...bossDuel(), '--method', 'exact'] },
]
