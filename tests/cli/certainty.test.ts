import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { runCli } from '../support/cli'
import { easyGame, GOLEM, TROLL } from '../support/easy-game'
import { scratchProject } from '../support/files'

async function exported(game, name, ...options) {
  const folder = scratchProject(game)
  await runCli(['export', folder, '--results', '--out', join(folder, name), '--jobs', '1', ...options])
  return readFileSync(join(folder, name))
}

test('an exact win that only a long run of misses could spoil is not certain', async () => {
  const outcomes = [{ name: 'normal', chance: 0.8, multiplier: 1 }]
  const folder = scratchProject(easyGame({ rules: { ...easyGame().rules, health: 200, outcomes } }))
  const { stdout } = await runCli(['duel', folder, '--weapon', 'dagger', '--enemy', 'troll'])
  expect(stdout).toMatch(/Win +>99\.99% \(exact\)\s+Loss +<0\.01%/)
})

test('samples that all went one way are not certain in averages, pages or workbooks', async () => {
  const sampled = ['--method', 'sampled', '--measure', 'win']
  const { stdout } = await runCli(['run', scratchProject(easyGame()), '--jobs', '1', ...sampled])
  const page = String(await exported(easyGame(), 'a.html', ...sampled))
  const workbook = unzipSync(await exported(easyGame(), 'a.xlsx', ...sampled))
  expect(stdout).toMatch(/Sword +>99\.9%/)
  expect(page).toMatch(/99\.9%<\/td>/)
  expect(stdout + page).not.toContain('100.0%')
  expect(strFromU8(workbook['xl/styles.xml'])).toMatch(
    /formatCode="\[&gt;=0.999\]&quot;&gt;99.9%&quot;;0.0%"/,
  )
}, 60_000)

test('pages, sheets and workbooks say which cells are mostly draws', async () => {
  const game = easyGame({ enemies: [TROLL, GOLEM] })
  const page = String(await exported(game, 'a.html'))
  expect(page).toContain('>100.0%</td>')
  expect(page).toContain('>0.0%, mostly draws</td>')
  expect(String(await exported(game, 'a.csv', '--as', 'matrix', '--measure', 'win'))).toContain(
    'Enemy,Dagger,Sword,Mostly draws with\r\nTroll,1,1,\r\nGolem,0,0,"Dagger, Sword"',
  )
  expect(strFromU8(unzipSync(await exported(game, 'a.xlsx'))['xl/styles.xml'])).toContain(
    '0.0%&quot; draw&quot;',
  )
}, 60_000)

test('nor are they certain in a what-if, a proposal or a failed goal', async () => {
  const folder = scratchProject(easyGame({ goals: [{ id: 'hard', max: 0.5 }] }))
  const duel = ['--weapon', 'sword', '--enemy', 'troll', '--vary', 'enemies.troll.health=14..17']
  for (const args of [['what-if', ...duel], ['tune', ...duel, '--target', '0.5'], ['check']]) {
    const { stdout } = await runCli([args[0], folder, ...args.slice(1), '--method', 'sampled', '--jobs', '1'])
    expect(stdout).toContain('>99.9%')
    expect(stdout).not.toContain('100.0%')
  }
}, 60_000)
