import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { runCli } from '../support/cli'
import { readJson, ROOT, scratchFolder, scratchProject } from '../support/files'

it('refreshes every link, and every list that one file feeds, with no file named', async () => {
  const project = scratchProject({ rules: { preset: '2d10' } })
  const game = scratchFolder()
  const env = { COUNTERWEIGHT_USER_DATA: scratchFolder() }
  const run = (...args) => runCli(['import', project, ...args], { env })
  const change = (file, from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to))
  const [gear, wolf] = [join(game, 'gear.yaml'), join(game, 'enemies', 'wolf.tres')]
  cpSync(join(ROOT, 'tests', 'fixtures', 'games', 'godot'), game, { recursive: true })
  writeFileSync(gear, 'weapons:\n  - {name: Axe, dmg: 71}\nterrains:\n  - {name: Bog, cover: 72}\n')

  expect((await run()).stderr).toContain('Nothing has been imported into this project yet')
  await run(join(game, 'enemies'), '--as', 'enemies')
  for (const list of ['weapons', 'terrains']) await run(gear, '--as', list)
  change(gear, /7(\d)/g, '$1')
  change(wolf, '55', '60')
  const { status, stdout } = await run('--json')
  expect([status, JSON.parse(stdout).changed]).toEqual([0, ['bog-wolf', 'axe', 'bog']])
  const { enemies, weapons, terrains } = readJson(project, 'balance.json')
  expect([enemies[2].health, weapons[0].damage, terrains[0].cover]).toEqual([60, 1, 2])
}, 60_000)
