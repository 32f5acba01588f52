import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { cliJson, runCli } from '../support/cli'
import { scratchFolder } from '../support/files'

const file = join(scratchFolder(), 'game.json')
writeFileSync(
  file,
  JSON.stringify({
    rules: { preset: 'd20', health: 4, maxTurns: 6 },
    heroes: [{ id: 'ann', health: 8, accuracy: 4, weapon: 'club', weaponClasses: ['light'] }],
    weapons: [
      { id: 'club', class: 'light', damage: 2 },
      { id: 'knife', class: 'light', damage: 3 },
      { id: 'maul', class: 'heavy', damage: 9 },
    ],
    enemies: [{ id: 'rat', health: 6, defense: 12, damage: 3 }],
  }),
)

test('with --hero, duel and run give the hero’s battle, over the gear that it may use', async () => {
  const exactly = ['--method', 'exact']
  const battle = await cliJson('battle', file, '--ours', 'ann', '--theirs', 'rat', ...exactly)
  const duel = await cliJson('duel', file, '--hero', 'ann', '--weapon', 'club', '--enemy', 'rat', ...exactly)
  const [{ cells }] = (await cliJson('run', file, '--hero', 'ann', '--jobs', '1', ...exactly)).tiers
  expect(duel.win).toBeCloseTo(battle.win, 9)
  expect(cells.map(({ weapon }) => weapon)).toEqual(['club', 'knife'])
  expect(cells[0].win).toBeCloseTo(battle.win, 9)
  expect(cells[1].win).toBeGreaterThan(battle.win)
})

test('attack refuses gear that the hero may not use', async () => {
  const { status, stderr } = await runCli([
    'attack',
    file,
    '--hero',
    'ann',
    '--weapon',
    'maul',
    '--enemy',
    'rat',
  ])
  expect([status, stderr]).toEqual([2, expect.stringContaining('may not use "maul"')])
})
