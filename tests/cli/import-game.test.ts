import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { HUSK_HARVEST } from '../core/games/support'
import { cliJson, runCli } from '../support/cli'
import { scratchFolder } from '../support/files'
import { sharedPath, withoutShared } from '../support/shared'

function start(inner = '.') {
  const [project, game] = [scratchFolder(), scratchFolder()]
  const file = join(project, 'balance.json')
  writeFileSync(file, '{ "format": 1 }\n')
  mkdirSync(join(game, inner), { recursive: true })
  cpSync(join(HUSK_HARVEST, 'data'), join(game, inner, 'data'), { recursive: true })
  const edit = (name, change) => {
    const path = join(game, inner, 'data', name)
    writeFileSync(path, change(readFileSync(path, 'utf8')))
  }
  return { project, game, file, edit }
}

test('a deployed game comes in whole, and a battle says why it is approximate', async () => {
  const { project, game, edit } = start('www')
  edit('Troops.json', (text) => `\uFEFF${text.replace('"hidden":false', '"hidden":true')}`)
  const reason = 'The hidden Plain Husk stays out of the battle.'
  const imported = await cliJson('import', project, game)
  expect(imported.added).toEqual(
    expect.arrayContaining(['actor-4', 'item-1', 'troop-15', 'starting-party', 'map-1']),
  )
  expect(imported.unmodelled).toEqual([{ list: 'encounters', id: 'troop-1', name: 'Plain', reason }])
  const battle = ['battle', project, '--ours=starting-party', '--theirs=troop-1', '--error=0.05']
  const [json, { stdout }] = await Promise.all([cliJson(...battle), runCli(battle)])
  expect(json.approximate).toEqual([`Plain: ${reason}`])
  expect(stdout).toContain(`Approximate, because:\n  Plain: ${reason}`)
})

test('a half-saved file is named with its line, and nothing changes', async () => {
  const { project, game, file, edit } = start()
  edit('Enemies.json', (text) => text.slice(0, 3000))
  const { status, stderr } = await runCli(['import', project, join(game, 'data')])
  expect(status).toBe(2)
  expect(stderr).toMatch(/Enemies\.json, line \d+, column \d+/)
  expect(readFileSync(file, 'utf8')).toBe('{ "format": 1 }\n')
})

test.skipIf(process.platform === 'win32')('a link out of the game’s folder is not followed', async () => {
  const { project, game } = start()
  rmSync(join(game, 'data', 'Items.json'))
  symlinkSync(join(HUSK_HARVEST, 'data', 'Items.json'), join(game, 'data', 'Items.json'))
  expect(await runCli(['import', project, game])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('leads outside'),
  })
})

test('a project with rows under other rules is left alone', async () => {
  const { project, game, file } = start()
  writeFileSync(file, '{ "format": 1, "weapons": [{ "id": "club", "damage": 3 }] }')
  expect(await runCli(['import', project, game])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('other rules'),
  })
})

const bytesOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]))

function inProject({ project, file }) {
  const env = { COUNTERWEIGHT_USER_DATA: scratchFolder() }
  return {
    run: (command, ...args) => runCli([command, project, ...args], { env }),
    tune(health) {
      const document = JSON.parse(readFileSync(file, 'utf8'))
      document.enemies[0].health = health
      writeFileSync(file, JSON.stringify(document))
    },
  }
}

const withHealth = (text, health) => text.replace(/("params":\s*\[\s*)\d+/, `$1${health}`)

test('a tuned number goes back alone, a conflict is named, and a moved game is found again', async () => {
  const { game, edit, ...rest } = start()
  const { run, tune } = inProject(rest)
  edit('Enemies.json', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)
  const before = bytesOf(join(game, 'data'))
  await run('import', join(game, 'data'))
  tune(4321)
  expect(await run('write-back')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('Close the game in RPG Maker'),
  })
  expect(bytesOf(join(game, 'data'))).toEqual({
    ...before,
    'Enemies.json': withHealth(before['Enemies.json'], 4321),
  })
  expect(readdirSync(rest.project)).toContain('backups')

  tune(1)
  edit('Enemies.json', (text) => withHealth(text, 2))
  const moved = join(scratchFolder(), 'Moved')
  renameSync(game, moved)
  expect(await run('import')).toMatchObject({ status: 2, stderr: expect.stringContaining('relink') })
  expect(await run('import', moved)).toMatchObject({ status: 2, stderr: expect.stringContaining('relink') })
  await run('relink', game, moved)
  expect(await run('import')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('health: the project has 1, and the game 2'),
  })
  expect(await run('write-back')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('changed in the game too'),
  })
  expect(JSON.parse((await run('import', '--force', '--json')).stdout).changed).toEqual(['enemy-1'])
})

test.skipIf(withoutShared).each(['crystal-quest', 'husk-harvest', 'mv-default', 'mz-default'])(
  '%s: writing back at once changes no byte, and after tuning only that number',
  async (name) => {
    const [project, game] = [scratchFolder(), join(scratchFolder(), 'data')]
    const file = join(project, 'balance.json')
    writeFileSync(file, '{ "format": 1 }\n')
    mkdirSync(game)
    const before = bytesOf(sharedPath('data', 'rpg-maker', name, 'data'))
    for (const [each, bytes] of Object.entries(before)) writeFileSync(join(game, each), bytes, 'latin1')
    const { run, tune } = inProject({ project, file })
    await run('import', game)
    expect(await run('write-back')).toMatchObject({ status: 0, stderr: '' })
    expect(bytesOf(game)).toEqual(before)
    tune(4321)
    await run('write-back')
    expect(bytesOf(game)).toEqual({ ...before, 'Enemies.json': withHealth(before['Enemies.json'], 4321) })
    const tuned = readFileSync(file, 'utf8')
    expect(await run('import')).toMatchObject({ status: 0, stderr: '' })
    expect(readFileSync(file, 'utf8')).toBe(tuned)
  },
)
