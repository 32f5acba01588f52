/** Every release must open this project as the first one did. Never change the fixture to make a test pass. */
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { cliJson } from '../support/cli'
import { readJson, ROOT, scratchProject } from '../support/files'

const FIXTURE = join(ROOT, 'tests', 'fixtures', 'format-1')
const folder = scratchProject(join(FIXTURE, 'project'))

test.each(Object.entries(readJson(FIXTURE, 'win-rates.json')))(
  'project%s gives the win rates that it always did',
  async (version, wins) => {
    const { tiers } = await cliJson('run', folder + version, '--method', 'exact', '--jobs', '1')
    expect(tiers[0].cells).toHaveLength(6)
    for (const { weapon, enemy, win } of tiers[0].cells)
      expect(win).toBeCloseTo(wins[`${weapon} ${enemy}`], 9)
  },
)

test('it is valid, and its goals hold', async () => {
  expect(await cliJson('validate', folder)).toMatchObject({ errors: [], warnings: [] })
  expect((await cliJson('check', folder)).goals).toMatchObject([
    { id: 'boss', passed: true, checked: 1 },
    { id: 'slow', passed: true, checked: 1 },
  ])
})

test('its snapshots are listed, and a reason follows its change through a rename', async () => {
  expect(await cliJson('snapshots', folder)).toMatchObject([
    { name: 'First playable', note: 'As imported.' },
    { name: 'Playtest' },
  ])
  expect((await cliJson('compare', `${folder}@First playable`, folder)).changes).toContainEqual(
    expect.objectContaining({ id: 'dirk', field: 'damage', reason: 'It lost to the boss too often.' }),
  )
})

test('its import mapping still finds the cell to write back', async () => {
  expect((await cliJson('write-back', folder, '--dry-run')).files).toMatchObject([
    { file: 'monsters.csv', changes: [{ id: 'wolf', cell: 'B2', before: 55, after: 60 }] },
  ])
})
