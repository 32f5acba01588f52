import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CLI, cliJson, runCli } from '../support/cli'
import { readJson, scratchFolder, scratchProject } from '../support/files'
import { ONE_HIT, ONE_HIT_WIN, SKIRMISH } from './game'

const KNIFE_AND_WOLF = ['--weapon', 'knife', '--enemy', 'wolf']

describe.concurrent('init', () => {
  test('starts a valid empty project under a preset, and never overwrites one', async () => {
    const folder = join(scratchFolder(), 'new game')
    await cliJson('init', folder, '--preset', 'd20')
    expect((await cliJson('validate', folder)).errors).toEqual([])
    const again = await runCli(['init', folder, '--example', 'ashfall'])
    expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining('already holds a project') })
    expect(readJson(folder, 'balance.json')).toMatchObject({ name: 'new game', rules: { preset: 'd20' } })
  })

  test('copies an example with its snapshots', async () => {
    const folder = join(scratchFolder(), 'game')
    await cliJson('init', folder, '--example', 'ashfall')
    expect(await cliJson('validate', `${folder}@First playable`)).toEqual({ errors: [], warnings: [] })
  })
})

describe.concurrent('attack and duel', () => {
  test('attack gives the chances and the mean damage', async () => {
    const { stdout } = await runCli(['attack', scratchProject(ONE_HIT), ...KNIFE_AND_WOLF])
    expect(stdout).toContain('Knife against Wolf')
    expect(stdout).toMatch(/critical +15\.00%\nnormal +70\.00%\nmiss +15\.00%/)
    expect(stdout).toMatch(/Mean damage +9\.25/)
  })

  test('duel gives the win chance, for people and as JSON', async () => {
    const folder = scratchProject(ONE_HIT)
    const report = await cliJson('duel', folder, ...KNIFE_AND_WOLF)
    expect(report).toMatchObject({ win: expect.closeTo(ONE_HIT_WIN, 9), method: 'exact', ammo: null })
    expect((await runCli(['duel', folder, ...KNIFE_AND_WOLF])).stdout).toMatch(/Win +86\.96% \(exact\)/)
  })

  test('a sampled duel follows its seed and reaches its error', async () => {
    const folder = scratchProject(ONE_HIT)
    const sample = (seed) =>
      cliJson('duel', folder, ...KNIFE_AND_WOLF, '--method=sampled', '--error=0.002', `--seed=${seed}`)
    const [first, same, other] = await Promise.all([sample(1), sample(1), sample(2)])
    expect(same).toEqual(first)
    expect(other.win).not.toBe(first.win)
    expect(first.standardError).toBeLessThanOrEqual(0.002)
    expect(Math.abs(first.win - ONE_HIT_WIN)).toBeLessThan(4 * first.standardError)
  })
})

describe.concurrent('run', () => {
  test.each(['exact', 'sampled', 'published'])(
    '%s gives the same digits on any number of threads',
    async (method) => {
      const folder = scratchProject(SKIRMISH)
      const [one, three] = await Promise.all(
        ['1', '3'].map((jobs) => cliJson('run', folder, '--method', method, '--jobs', jobs)),
      )
      expect(one.tiers.map(({ cells }) => cells.length)).toEqual([6, 3])
      expect(one.tiers[0].cells[0].method).toBe(method)
      expect(three).toEqual(one)
    },
  )

  test('the cache changes no digit, and --no-cache writes none', async () => {
    const folder = scratchProject(SKIRMISH)
    const env = { COUNTERWEIGHT_CACHE_DIR: scratchFolder() }
    const uncached = await runCli(['run', folder, '--json', '--no-cache'], { env })
    expect(readdirSync(env.COUNTERWEIGHT_CACHE_DIR)).toEqual([])
    await runCli(['run', folder], { env })
    expect(readdirSync(env.COUNTERWEIGHT_CACHE_DIR)).not.toEqual([])
    expect(await runCli(['run', folder, '--json'], { env })).toEqual(uncached)
  })

  test('prints one tier’s verdicts for people, with users’ text as text', async () => {
    const { status, stdout, stderr } = await runCli(['run', scratchProject(SKIRMISH), '--tier', '2'])
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
    expect(stdout.match(/^== .*/gm)).toEqual(['== Tier 2 =='])
    expect(stdout).toMatch(/^Twig\\u001b\[2J\\n +0\.0%/m)
    expect(stdout).not.toContain('\u001b')
  })

  test('a tier without enemies is a warning and empty lists', async () => {
    const { status, stdout, stderr } = await runCli([
      'run',
      scratchProject({ ...ONE_HIT, enemies: [] }),
      '--json',
    ])
    expect(status).toBe(0)
    expect(stderr).toMatch(/^warning: .*enemies/)
    expect(JSON.parse(stdout).tiers).toMatchObject([{ tier: 1, cells: [], enemies: [] }])
  })
})

describe.concurrent('output to a pipe', () => {
  const many = (count, row) =>
    Array.from({ length: count }, (_, index) => ({ ...row, id: `${row.id}-${index}` }))
  const crowd = () =>
    scratchProject({
      ...ONE_HIT,
      weapons: many(40, ONE_HIT.weapons[0]),
      enemies: many(40, ONE_HIT.enemies[0]),
    })

  test('JSON far larger than the pipe arrives whole', async () => {
    const { stdout } = await runCli(['run', crowd(), '--json'])
    expect(stdout.length).toBeGreaterThan(4 * 65_536)
    expect(JSON.parse(stdout).tiers[0].cells).toHaveLength(1600)
  })

  test('a reader that leaves early is no failure', async () => {
    const child = spawn(process.execPath, [CLI, 'run', crowd(), '--json', '--no-cache'])
    child.stdout.destroy()
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')])
    expect({ status, stderr: stderr.join('') }).toEqual({ status: 0, stderr: '' })
  })
})
