import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { LIST_NAMES } from '../../src/core/project/fields'
import { cliJson, runCli } from '../support/cli'
import { examplePath, readJson, scratchFolder, scratchProject } from '../support/files'

const table = (wolf, rat = 8) => `Name,Vigor,Dmg\nWolf,${wolf},3\nRat,${rat},1\n`
const read = (path) => readFileSync(path, 'utf8')

async function linkedProject() {
  const folder = scratchProject({ rules: { preset: '2d10' }, weapons: [{ id: 'knife', damage: 4 }] })
  const file = join(folder, 'monsters.csv')
  writeFileSync(file, table(55))
  await cliJson('import', folder, file, '--as', 'enemies', '--column', 'Vigor=health')
  const healths = () => readJson(folder, 'balance.json').enemies.map(({ health }) => health)
  function tune(health) {
    const document = readJson(folder, 'balance.json')
    document.enemies[0].health = health
    writeFileSync(join(folder, 'balance.json'), JSON.stringify(document))
  }
  return { folder, file, healths, tune }
}

it('does the rest and exits with 1 while a conflict is left', async () => {
  const { folder, file, healths, tune } = await linkedProject()
  tune(60)
  writeFileSync(file, table(70, 9))
  const { status, stdout, stderr } = await runCli(['import', folder, file, '--json'])
  expect([status, healths()]).toEqual([1, [60, 9]])
  expect(JSON.parse(stdout).conflicts).toEqual([
    { list: 'enemies', id: 'wolf', field: 'health', project: 60, file: 70 },
  ])
  expect(stderr).toMatch(/B2.*conflict.*--force/)
  expect((await runCli(['write-back', folder])).status).toBe(1)
  expect(read(file)).toBe(table(70, 9))
  await cliJson('import', folder, file, '--force')
  expect(healths()).toEqual([70, 9])
})

it('keeps links out of the data, so that earlier numbers are written back and compare as data alone', async () => {
  const { folder, file, tune } = await linkedProject()
  const earlier = read(join(folder, 'balance.json'))
  await cliJson('snapshot', folder, '--name', 'Before')
  tune(60)
  await cliJson('write-back', folder)
  expect((await cliJson('compare', `${folder}@Before`, folder)).changes).toMatchObject([{ id: 'wolf' }])
  writeFileSync(join(folder, 'balance.json'), earlier)
  await cliJson('write-back', folder)
  expect(read(file)).toBe(table(55))
})

it('points a link at a renamed file, with its mapping and what it last held', async () => {
  const { folder, file, tune } = await linkedProject()
  const renamed = join(folder, 'beasts.csv')
  tune(60)
  renameSync(file, renamed)
  expect(await runCli(['write-back', folder])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('relink'),
  })
  expect(await cliJson('relink', folder, file, renamed)).toEqual({ from: 'monsters.csv', to: 'beasts.csv' })
  await cliJson('write-back', folder)
  expect(read(renamed)).toBe(table(60))
})

it('names a damaged link, and loses no tuned value when its file is imported again', async () => {
  const { folder, file, healths, tune } = await linkedProject()
  tune(60)
  const [link] = readdirSync(join(folder, 'links'))
  writeFileSync(join(folder, 'links', link), '<<<<<<< HEAD\n')
  expect(await runCli(['write-back', folder])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(link),
  })
  const again = await runCli(['import', folder, file, '--as', 'enemies', '--column', 'Vigor=health'])
  expect([again.status, healths()]).toEqual([1, [60, 8]])
  await cliJson('write-back', folder, '--force')
  expect(read(file)).toBe(table(60))
})

describe.each(['xlsx', 'csv'])('a whole project exported as %s', (format) => {
  it.each(readdirSync(examplePath('')))('%s comes into a new project in one step', async (name) => {
    const [out, folder] = [`all.${format}`, 'new'].map((part) => join(scratchFolder(), part))
    await cliJson('export', examplePath(name), '--out', out)
    await cliJson('init', folder)
    await cliJson('import', folder, out)
    const [original, copy] = [examplePath(name), folder].map((path) => readJson(path, 'balance.json'))
    for (const document of [original, copy]) for (const list of LIST_NAMES) document[list] ??= []
    expect({ ...copy, $schema: null }).toEqual({ ...original, $schema: null })
  })
})
