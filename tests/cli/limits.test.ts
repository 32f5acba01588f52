import { spawnSync } from 'node:child_process'
import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { STUDIO_FILE } from '../core/tables/support'
import { CLI } from '../support/cli'
import { ROOT, scratchFolder, scratchProject } from '../support/files'
import { ONE_HIT } from './game'

const MEGABYTE = 1024 * 1024
const REPORT_USAGE = pathToFileURL(join(ROOT, 'tests', 'support', 'report-usage.js')).href

/** Caps that catch a runaway. Time is processor time, which a busy machine does not stretch. */
const CAPS = { heapMegabytes: 256, peakMegabytes: 600, cpuSeconds: 5, waitMs: 120_000 }

function runCapped(...args: string[]) {
  const flags = [`--max-old-space-size=${CAPS.heapMegabytes}`, '--import', REPORT_USAGE]
  const result = spawnSync(process.execPath, [...flags, CLI, ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    timeout: CAPS.waitMs,
    env: {
      ...process.env,
      COUNTERWEIGHT_CACHE_DIR: scratchFolder(),
      COUNTERWEIGHT_USER_DATA: scratchFolder(),
    },
  })
  expect(result.signal).toBeNull()
  expect(result.stderr).not.toMatch(/^\s+at /m)
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(result.output[3])
  expect(maxRSS / 1024).toBeLessThan(CAPS.peakMegabytes)
  expect((userCPUTime + systemCPUTime) / 1e6).toBeLessThan(CAPS.cpuSeconds)
  return result
}

function expectRefusal(limit: string, ...args: string[]) {
  const { status, stderr } = runCapped(...args)
  expect(stderr).toContain(limit)
  expect(stderr).not.toContain('warning:')
  expect(status).toBe(2)
}

const many = (length, make) => Array.from({ length }, (_, index) => make(index))
const rules = (fields) => ({ rules: { ...ONE_HIT.rules, ...fields } })
const weapon = (fields) => ({ weapons: [{ ...ONE_HIT.weapons[0], ...fields }] })
const enemy = (fields) => ({ enemies: [{ ...ONE_HIT.enemies[0], ...fields }] })
const game = (parts) => scratchProject({ ...ONE_HIT, ...parts })
const DUEL = ['--weapon', 'knife', '--enemy', 'wolf', '--json']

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

test.each([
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
])('the limit on %s is refused, and named', (_, limit, parts) => {
  expectRefusal(limit, 'run', game(parts), '--jobs', '1')
})

test('a project or a table over 50 MB is refused', () => {
  const file = join(game({}), 'balance.json')
  truncateSync(file, 51 * MEGABYTE)
  expectRefusal('50 MB', 'run', file)
  expectRefusal('50 MB', 'import', game({}), file, '--as', 'enemies')
})

test('a workbook that unpacks to over 200 MB is refused', () => {
  const file = join(scratchFolder(), 'large.xlsx')
  const sheet = Buffer.alloc(201 * MEGABYTE, ' ')
  const parts = { ...unzipSync(readFileSync(STUDIO_FILE)), 'xl/worksheets/sheet1.xml': sheet }
  writeFileSync(file, zipSync(parts, { level: 1 }))
  expectRefusal('200 MB', 'import', game({}), file, '--as', 'enemies')
})

test('a boss just below the limits is answered by auto, and refused by exact', () => {
  const folder = game({ ...weapon({ damage: '80000000-120000000' }), ...enemy({ health: 9e8, damage: 1 }) })
  const { status, stdout } = runCapped('duel', folder, ...DUEL)
  expect(status).toBe(0)
  expect(JSON.parse(stdout)).toMatchObject({ method: 'sampled', win: expect.closeTo(1, 2) })
  expectRefusal('memory limit', 'duel', folder, ...DUEL, '--method', 'exact')
})
