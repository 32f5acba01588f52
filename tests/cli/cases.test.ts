import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { expectToHold } from '../support/cases'
import { cliJson } from '../support/cli'
import { readJson, scratchProject } from '../support/files'
import { sharedPath, withoutShared } from '../support/shared'

describe.skipIf(withoutShared)('reference cases', () => {
  const files = withoutShared
    ? ['(not found)']
    : readdirSync(sharedPath('cases')).filter((name) => name.endsWith('.json'))

  test.concurrent.each(files)('%s', async (file) => {
    const { project, checks } = readJson(sharedPath('cases', file))
    const folder = scratchProject(project)
    expect(checks.length).toBeGreaterThan(0)
    for (const { command, options, expect: expected } of checks) {
      const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`)
      if (command !== 'attack') flags.push('--method=exact')
      expectToHold(await cliJson(command, folder, ...flags), expected, `${command} ${flags.join(' ')} `)
    }
  })

  test('the SRD’s 324 monsters', async () => {
    const { tiers } = await cliJson('run', sharedPath('data/srd/balance.json'))
    const cells = tiers.flatMap((tier) => tier.cells)
    const expected = readJson(sharedPath('data/srd/expected.json'))
    expect(cells).toHaveLength(Object.values(expected).flatMap(Object.keys).length)
    for (const { weapon, enemy, win } of cells)
      expectToHold(win, expected[weapon][enemy], `${weapon} against ${enemy}`)
  })
})
