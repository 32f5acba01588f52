import { chmodSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { savedValues } from '../core/tables/workbooks'
import { runCli } from '../support/cli'
import { readJson, ROOT, scratchProject } from '../support/files'

const WORKBOOK = readFileSync(join(ROOT, 'tests', 'fixtures', 'tables', 'stale-values.xlsx'))
const GAME = { rules: { preset: '2d10' } }

async function linkedProject() {
  const folder = scratchProject(GAME)
  const table = join(folder, 'foes.xlsx')
  writeFileSync(table, WORKBOOK)
  expect((await runCli(['import', folder, table, '--as', 'enemies'])).status).toBe(0)
  return { folder, table }
}

test('an export replaces an earlier export, and nobody’s work', async () => {
  const { folder, table } = await linkedProject()
  const other = scratchProject(GAME)
  const [locked, earlier] = [join(folder, 'locked.csv'), join(folder, 'earlier.csv')]
  writeFileSync(locked, 'mine', { mode: 0o444 })
  writeFileSync(earlier, 'old')
  mkdirSync(join(other, 'snapshots'))
  writeFileSync(join(other, 'snapshots', 'a.json'), '{}')
  const refused = [
    [folder, table, 'imported table'],
    [other, table, 'imported table'],
    [folder, join(other, 'balance.json'), "another project's data"],
    [folder, join(other, 'snapshots', 'a.json'), 'own file'],
    [folder, locked, 'read-only'],
  ]
  if (process.platform !== 'win32') {
    symlinkSync(table, join(other, 'alias.xlsx'))
    refused.push([folder, join(other, 'alias.xlsx'), 'imported table'])
  }
  for (const [project, out, cause] of refused) {
    const before = readFileSync(out)
    expect(await runCli(['export', project, '--out', out])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    })
    expect(readFileSync(out)).toEqual(before)
  }
  expect((await runCli(['export', folder, '--out', earlier])).status).toBe(0)
})

test('an import leaves a read-only project alone', async () => {
  const folder = scratchProject(GAME)
  writeFileSync(join(folder, 'foes.xlsx'), WORKBOOK)
  chmodSync(join(folder, 'balance.json'), 0o444)
  const result = await runCli(['import', folder, join(folder, 'foes.xlsx'), '--as', 'enemies'])
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('read-only') })
  expect(readJson(folder, 'balance.json').enemies).toBeUndefined()
})

test('write-back waits for the spreadsheet to close, and keeps the backup as private as the file', async () => {
  const { folder, table } = await linkedProject()
  const game = readJson(folder, 'balance.json')
  game.enemies[1].health = 200
  writeFileSync(join(folder, 'balance.json'), JSON.stringify(game))
  writeFileSync(`${table}.bak`, 'earlier')
  for (const marker of ['~$foes.xlsx', '.~lock.foes.xlsx#']) {
    writeFileSync(join(folder, marker), '')
    expect(await runCli(['write-back', folder])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Close it in Excel first'),
    })
    expect([readFileSync(table), readFileSync(`${table}.bak`, 'utf8')]).toEqual([WORKBOOK, 'earlier'])
    rmSync(join(folder, marker))
  }
  chmodSync(table, 0o600)
  expect((await runCli(['write-back', folder])).status).toBe(0)
  expect(savedValues(readFileSync(table))).toContain('Bear,200,20')
  expect(readFileSync(`${table}.bak`)).toEqual(WORKBOOK)
  if (process.platform !== 'win32')
    expect([table, `${table}.bak`].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600])
})
