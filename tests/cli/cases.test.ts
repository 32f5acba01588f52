import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { cliJson } from '../support/cli'
import { readJson, scratchProject } from '../support/files'
import { sharedPath, withoutShared } from '../support/shared'

const TOLERANCE = 1e-8
const LABELS = ['tier', 'id', 'weapon', 'enemy']

const isObject = (value) => typeof value === 'object' && value !== null

/** Rows may come in any order: each is held against the one with its labels. */
function counterpart(row, rows) {
  if (!isObject(row)) return rows.find((other) => other === row)
  return rows.find((other) => LABELS.every((label) => !(label in row) || other[label] === row[label]))
}

/** Everything that `expected` says must be in `actual`, which may say more. */
function expectToHold(actual, expected, where) {
  if (typeof expected === 'number') {
    expect(actual, where).toBeTypeOf('number')
    const message = `${where} is ${actual}, not ${expected}`
    expect(Math.abs(actual - expected), message).toBeLessThanOrEqual(
      TOLERANCE * Math.max(1, Math.abs(expected)),
    )
  } else if (Array.isArray(expected)) {
    expect(actual, where).toHaveLength(expected.length)
    expected.forEach((row, index) => expectToHold(counterpart(row, actual), row, `${where}[${index}]`))
  } else if (isObject(expected)) {
    expect(actual, where).toBeTypeOf('object')
    for (const [key, value] of Object.entries(expected)) expectToHold(actual[key], value, `${where}.${key}`)
  } else {
    expect(actual, where).toBe(expected)
  }
}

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
