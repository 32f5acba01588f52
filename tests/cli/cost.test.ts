import { expect, test } from 'vitest'
import { cliJson, runCli } from '../support/cli'
import { easyGame, VIPER } from '../support/easy-game'
import { scratchProject } from '../support/files'

test('run judges a game that is always won by health left, unless told otherwise', async () => {
  const folder = scratchProject(easyGame())
  const { stdout } = await runCli(['run', folder])
  expect(stdout).toContain('Judged by health left')
  expect(stdout).toContain('Sword is dominant')
  const [{ lead }] = (await cliJson('run', folder, '--measure', 'win')).tiers
  expect(lead).toMatchObject({ measure: 'win', summary: { realChoiceEnemies: 0 } })
})

test('run ranks by turns to win, with the weapon that never wins last', async () => {
  const folder = scratchProject(easyGame({ enemies: [VIPER] }))
  const { stdout } = await runCli(['run', folder, '--measure', 'turnsToWin'])
  expect(stdout).toMatch(/Turns to win[^]*Sword +1\.0 turns\s+Dagger +no win/)
})

test('tune aims at any measure, and holds a share to its range', async () => {
  const ask = [
    scratchProject(easyGame()),
    '--vary=enemies.troll.damage=4..12',
    '--weapon=dagger',
    '--enemy=troll',
  ]
  const { proposals } = await cliJson('tune', ...ask, '--measure=healthLeft', '--target=0.6')
  expect(proposals[0]).toMatchObject({ changes: [{ after: 9 }], win: 1, value: expect.closeTo(0.6) })
  const refused = await runCli(['tune', ...ask, '--measure=healthLeft', '--target=60'])
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('from 0 to 1') })
})
