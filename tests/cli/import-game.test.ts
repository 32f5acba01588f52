import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { HUSK_HARVEST } from '../core/games/support'
import { cliJson, runCli } from '../support/cli'
import { scratchFolder } from '../support/files'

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
