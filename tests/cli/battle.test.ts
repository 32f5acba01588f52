import { expect, test } from 'vitest'
import { cliJson, runCli } from '../support/cli'
import { scratchProject } from '../support/files'

const GAME = {
  format: 1,
  rules: { preset: 'capped', constants: { lowest: 0, highest: 100 }, initiative: 'player' },
  heroes: [{ id: 'ann', name: 'Ann', health: 1, damage: 1, accuracy: 50 }],
  enemies: [
    { id: 'bear', health: 1, damage: 1, accuracy: '100 / 3' },
    { id: 'titan', health: 1e6, damage: '1-10000000', accuracy: 50 },
  ],
  encounters: [{ id: 'bear', name: 'Den', members: [{ enemy: 'bear' }] }],
  gauntlets: [{ id: 'wood', steps: [{ encounter: 'bear', times: 2 }] }],
}

test.concurrent('battle solves a small gauntlet exactly', async () => {
  const report = await cliJson('battle', scratchProject(GAME), '--ours=ann', '--theirs=wood')
  expect(report).toMatchObject({ method: 'exact', standardError: 0 })
  expect(report.battles.map(({ cleared }) => cleared)).toEqual([
    expect.closeTo(0.75, 9),
    expect.closeTo(0.5625, 9),
  ])
  expect(report.turnsToWin).toBeCloseTo(3, 9)
})

test.concurrent('battle prints for people', async () => {
  const { stdout } = await runCli(['battle', scratchProject(GAME), '--ours=ann', '--theirs=encounters.bear'])
  expect(stdout).toContain('Ann against Den')
  expect(stdout).toMatch(/Win +75\.00%/)
})

test.concurrent.each([
  [['--theirs=bear'], 'Write encounters.bear or enemies.bear'],
  [['--theirs=titen'], 'Did you mean "titan"?'],
  [['--theirs=titan', '--method=exact'], 'Use the method "auto" or "sampled"'],
])('battle refuses %s with the way out', async (flags, advice) => {
  const { status, stderr } = await runCli(['battle', scratchProject(GAME), '--ours=ann', ...flags])
  expect(status).toBe(2)
  expect(stderr).toContain(advice)
})
