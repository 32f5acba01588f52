import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { edited, textsIn } from '../core/publish/pass'
import { cliJson, runCli } from '../support/cli'
import { scratchFolder, scratchProject } from '../support/files'
import { ROGUELIKE, TROLL_GAME } from '../support/won-games'

const near = (value) => expect.closeTo(value, 9)
const fiercer = edited((game) => (game.enemies[0].damage = 9), TROLL_GAME)
const pass = [TROLL_GAME, fiercer].map((game) => scratchProject(game))

async function chartTexts(data, ...args) {
  const out = join(scratchFolder(), 'chart.svg')
  await cliJson('chart', data, '--out', out, ...args)
  return textsIn(readFileSync(out, 'utf8'))
}

test('a fiercer troll moves no win rate, and moves both matchups', async () => {
  const { shifts, moved, verdicts } = await cliJson('compare', ...pass)
  const troll = { tier: 1, column: 'troll', measure: 'healthLeft', standardError: 0 }
  expect([shifts, verdicts]).toEqual([[], [expect.objectContaining({ id: 'dagger', measure: 'healthLeft' })]])
  expect(moved).toEqual([
    { ...troll, row: 'dagger', before: near(0.8), after: near(0.6) },
    { ...troll, row: 'sword', before: near(0.9), after: near(0.8) },
  ])
  const { stdout } = await runCli(['compare', ...pass])
  expect(stdout).toMatch(/Dagger +Troll +Health left +80\.0% +60\.0% +−20\.0 pts/)
  expect(stdout).toContain('2 matchups moved.')
})

test('compare takes a measure that a sweep does not work out', async () => {
  const { stdout } = await runCli(['compare', ...pass, '--measure', 'turnsToDie'])
  expect(stdout).toMatch(/Sword +Troll +Turns to die +10\.0 turns +5\.0 turns +−5\.0 turns/)
})

test('charts show the lead measure, or any other', async () => {
  const against = [pass[1], '--against', pass[0]]
  expect(await chartTexts(...against, '--kind', 'delta')).toContain('Change in health left, Tier 1')
  expect(
    await chartTexts(...against, '--kind', 'card', '--item', 'troll', '--measure', 'turnsToDie'),
  ).toContain('10.0 turns → 5.0 turns')
})

test('a history goes by the lead measure of the whole tier, not of the one weapon', async () => {
  const folder = scratchProject(TROLL_GAME)
  await cliJson('snapshot', folder, '--name', 'Launch')
  const titleOf = async () => (await chartTexts(folder, '--kind', 'history', '--item', 'sword')).join()
  expect(await titleOf()).toContain('Health left of Sword')
  const weak = edited((game) => (game.weapons[0].damage = 2), TROLL_GAME)
  writeFileSync(join(folder, 'balance.json'), JSON.stringify(weak))
  expect(await titleOf()).toContain('Win rate of Sword')
})

test('doubled damage in a game that is always won makes notes with no setting touched', async () => {
  const doubled = edited((game) => game.enemies.forEach((enemy) => (enemy.damage *= 2)), ROGUELIKE)
  const versions = [ROGUELIKE, doubled].map((game) => scratchProject(game))
  const { items, files } = await cliJson('notes', ...versions, '--out', scratchFolder(), '--format', 'html')
  expect(items.map(({ mark }) => mark)).toEqual(['buff', 'buff', 'buff', 'buff'])
  for (const { effect } of items) expect(effect).toMatch(/^player's health left \d\d% → \d\d%$/)
  expect(readFileSync(files[0], 'utf8')).toContain('Change in health left')
})
