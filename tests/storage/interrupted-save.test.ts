import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import fc from 'fast-check'
import { build } from 'vite'
import { beforeAll, expect, test } from 'vitest'
import { listSnapshots } from '../../src/storage/snapshots'
import { readJson, scratchFolder, scratchProject } from '../support/files'

const GAME = { weapons: ['a', 'b', 'c'].map((id) => ({ id, note: 'long '.repeat(2000), accuracy: 0 })) }
const outDir = scratchFolder()
const SAVER = join(outDir, 'saver.mjs')

beforeAll(async () => {
  const output = { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' }
  const options = { ssr: join(import.meta.dirname, 'saver.ts'), outDir, rolldownOptions: { output } }
  await build({ configFile: false, logLevel: 'error', ssr: { noExternal: true }, build: options })
})

test('a process killed at random moments over 200 saves leaves the old or the new file, whole', async () => {
  const folder = scratchProject(GAME)
  const moments = fc.sample(fc.noBias(fc.nat(60)), { seed: 1, numRuns: 200 })
  for (let kills = 0, version = 0; version < 200 || kills < 20; kills++) {
    const saver = spawn(process.execPath, [SAVER, folder], { stdio: ['ignore', 'pipe', 'inherit'] })
    let finished = 0
    saver.stdout.on('data', (dots) => (finished += dots.length))
    await once(saver.stdout, 'data')
    await delay(moments[kills])
    saver.kill('SIGKILL')
    await once(saver, 'close')
    const { weapons } = readJson(folder, 'balance.json')
    const [{ accuracy }] = weapons
    expect([version + finished, version + finished + 1]).toContain(accuracy)
    expect(weapons).toEqual(GAME.weapons.map((weapon) => ({ ...weapon, accuracy })))
    version = accuracy
  }
  const { snapshots, damaged } = await listSnapshots(folder)
  expect(damaged).toEqual([])
  expect(snapshots.length).toBeGreaterThan(0)
}, 300_000)

test.skipIf(process.platform === 'win32')('a disk that takes only part of a write keeps the old file', () => {
  const folder = scratchProject(GAME)
  const before = readFileSync(join(folder, 'balance.json'), 'utf8')
  const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, SAVER, folder]
  const { stderr } = spawnSync('sh', limited, { encoding: 'utf8', timeout: 60_000 })
  expect(stderr).toContain('the disk takes no file of this size')
  expect(readFileSync(join(folder, 'balance.json'), 'utf8')).toBe(before)
  expect(readdirSync(folder).filter((name) => name.endsWith('.json'))).toEqual(['balance.json'])
})
