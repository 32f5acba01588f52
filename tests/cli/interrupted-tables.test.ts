import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import fc from 'fast-check'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { kernels } from '../../scripts/vite/kernels'
import { cliJson } from '../support/cli'
import { readJson, scratchFolder, scratchProject } from '../support/files'

const NAMES = ['a', 'b', 'c']
const enemiesAt = (health) =>
  `id,HP,Dmg,Lore\n${NAMES.map((id) => `${id},${health},1,${'long '.repeat(2000)}\n`).join('')}`

test('a process killed at random moments over 200 imports and write-backs leaves every file whole', async () => {
  const outDir = scratchFolder()
  const output = { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' }
  const options = { ssr: join(import.meta.dirname, 'table-worker.ts'), outDir, rolldownOptions: { output } }
  await build({
    configFile: false,
    plugins: [kernels()],
    logLevel: 'error',
    ssr: { noExternal: true },
    build: options,
  })

  const folder = scratchProject({ rules: { preset: '2d10' } })
  const table = join(folder, 'enemies.csv')
  writeFileSync(table, enemiesAt(1))
  for (const side of [0, 1]) {
    writeFileSync(
      join(folder, `weapons-${side}.dat`),
      `id,Dmg\n${NAMES.map((id) => `${id},${side}\n`).join('')}`,
    )
  }
  await cliJson('import', folder, table, '--as', 'enemies')

  const moments = fc.sample(fc.noBias(fc.nat(400)), { seed: 1, numRuns: 100 })
  for (let kills = 0, health = 1; health <= 100 || kills < 10; kills++) {
    const worker = spawn(process.execPath, [join(outDir, 'table-worker.mjs'), folder], {
      stdio: ['ignore', 'ignore', 'pipe'],
    })
    expect(String(await once(worker.stderr, 'data'))).toMatch(/^\.+$/)
    await delay(moments[kills])
    worker.kill('SIGKILL')
    await once(worker, 'close')

    const { enemies, weapons } = readJson(folder, 'balance.json')
    health = enemies[0].health
    expect(enemies).toEqual(NAMES.map((id) => ({ id, health, damage: 1 })))
    expect(weapons).toEqual(NAMES.map((id) => ({ id, damage: weapons[0].damage })))
    expect([health - 1, health].map(enemiesAt)).toContain(readFileSync(table, 'utf8'))
    if (existsSync(`${table}.bak`))
      expect([health - 2, health - 1].map(enemiesAt)).toContain(readFileSync(`${table}.bak`, 'utf8'))
  }
}, 300_000)
