import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { diffDocuments } from '../src/core/compare/diff'
import { reasonFor } from '../src/core/compare/reasons'
import { testedFindings } from '../src/core/tune/findings/tested'
import { readReasons } from '../src/storage/reasons'
import { listSnapshots } from '../src/storage/snapshots'
import { gameOf, roughWorkplace } from './core/tune/support'
import { cliJson } from './support/cli'
import { examplePath, readJson } from './support/files'

const sweeps = new Map()

function sweepOf(name) {
  const battles = ['--rows', 'parties', '--columns', 'encounters', '--method', 'sampled', '--error', '0.05']
  const flags = readJson(examplePath(name), 'balance.json').parties ? battles : []
  if (!sweeps.has(name)) sweeps.set(name, cliJson('run', examplePath(name), ...flags))
  return sweeps.get(name)
}

describe.each(readdirSync(examplePath('.')))('%s', (name) => {
  test('has no error or warning, now or in any snapshot', async () => {
    const { snapshots, damaged } = await listSnapshots(examplePath(name))
    expect(damaged).toEqual([])
    for (const version of ['', ...snapshots.map(({ id }) => `@${id}`)]) {
      expect(await cliJson('validate', examplePath(name) + version)).toEqual({ errors: [], warnings: [] })
    }
  })

  test('has easy, close and hard fights', async () => {
    const { tiers } = await sweepOf(name)
    const wins = tiers.flatMap(({ cells }) => cells.map(({ win }) => win))
    expect(Math.min(...wins)).toBeLessThan(0.3)
    expect(Math.max(...wins)).toBeGreaterThan(0.85)
    // A party is meant to win, so its battles are told apart by what they cost.
    const figures = tiers.flatMap(({ cells }) => cells.map((cell) => (cell.row ? cell.healthLeft : cell.win)))
    expect(figures.filter((figure) => figure > 0.2 && figure < 0.9).length).toBeGreaterThan(wins.length / 3)
  })
})

test('Ashfall is solved exactly, and has its faults to find', async () => {
  const { tiers } = await sweepOf('ashfall')
  for (const { fights } of tiers) expect(fights.exact).toBe(fights.distinct)
  expect(tiers[0].summary.dominant.weapons).toContain('rebar-maul')
  expect(tiers[1].summary.almostNever.weapons).toContain('nail-gun')
  expect(tiers[2].summary.dominant.armorClasses).toEqual(['plate'])
  expect(tiers[2].enemies.find(({ id }) => id === 'caldera-tyrant').best).toBeLessThan(0.05)
})

test.each([
  [2, ['Attack alone beats Stray Hounds', 'Ore Vault is a difficulty spike', 'Feint is never worth using']],
  [3, ['Starfall wins alone']],
])('Lantern Road has its faults to find in act %i', async (tier, faults) => {
  const game = gameOf(readJson(examplePath('lantern-road'), 'balance.json'))
  const findings = await testedFindings(game, { board: 'parties-encounters', tier }, 'win', roughWorkplace)
  expect(findings.map(({ title }) => title)).toEqual(expect.arrayContaining(faults))
})

test.each([
  ['ashfall', 10],
  ['lantern-road', 5],
])('%s gives a reason for every change that bears on a fight', async (name, atLeast) => {
  const folder = examplePath(name)
  const { reasons } = await readReasons(folder)
  const first = readJson(folder, 'snapshots', readdirSync(`${folder}/snapshots`)[0])
  const changes = diffDocuments(first.data, readJson(folder, 'balance.json')).changes.filter(
    ({ cosmetic }) => !cosmetic,
  )
  expect(changes.length).toBeGreaterThan(atLeast)
  expect(changes.filter((change) => !reasonFor(reasons, change, first.id))).toEqual([])
})
