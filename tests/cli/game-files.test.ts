import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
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

it('writes a fraction into a float of Unity, and not into an int', async () => {
  const project = scratchProject({ rules: { preset: '2d10' } })
  const assets = join(project, 'Assets')
  const asset = join(assets, 'Rat.asset')
  mkdirSync(assets)
  writeFileSync(join(assets, 'Foe.cs.meta'), 'guid: f0e\n')
  writeFileSync(
    join(assets, 'Foe.cs'),
    'class Foe {\n  // public int defense;\n  [SerializeField] int hp = 5, armor;\n  public float defense;\n}',
  )
  writeFileSync(
    asset,
    '%YAML 1.1\n--- !u!114 &11400000\nMonoBehaviour:\n  m_Script: {fileID: 11500000, guid: f0e, type: 3}\n  m_Name: Rat\n  hp: 8\n  damage: 1\n  armor: 2\n  defense: 3\n',
  )
  await runCli(['import', project, asset, '--as', 'enemies'])
  const game = readJson(project, 'balance.json')
  Object.assign(game.enemies[0], { rating: 2.5, defense: 3.5 })
  writeFileSync(join(project, 'balance.json'), JSON.stringify(game))
  const { stderr } = await runCli(['write-back', project])
  expect(stderr).toContain('armor (Rat, rating) is left as it is: the game needs a whole number there')
  expect(readFileSync(asset, 'utf8')).toContain('armor: 2\n  defense: 3.5\n')
}, 60_000)
