import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { DEFAULT_SOLVE_OPTIONS } from '../../../src/core/combat/options'
import { battleReport } from '../../../src/core/combat/play/report'
import { playBattle } from '../../../src/core/tactics/play'
import { expectToHold } from '../../support/cases'
import { readJson } from '../../support/files'
import { sharedPath, withoutShared } from '../../support/shared'
import { fight } from './battles'
import { resolved } from './games'

describe.skipIf(withoutShared)('reference battles', () => {
  const files = withoutShared ? ['(not found)'] : readdirSync(sharedPath('cases/battles'))

  test.each(files)('%s', (file) => {
    const { project: document, checks } = readJson(sharedPath('cases/battles', file))
    const project = resolved(document)
    for (const { command, options, expect: expected, between } of checks) {
      if (command === 'battle' && expected)
        expectToHold(fight(project, options), expected, JSON.stringify(options))
      if (between) {
        const { setup, result } = playBattle(project, options, DEFAULT_SOLVE_OPTIONS)
        for (const [measure, [least, most]] of Object.entries(between)) {
          expect(battleReport(setup, result)[measure]).toBeGreaterThanOrEqual(least)
          expect(battleReport(setup, result)[measure]).toBeLessThanOrEqual(most)
        }
      }
      if (command !== 'run') continue
      for (const { tier, cells } of expected.tiers)
        for (const { row, column, win } of cells) {
          const request = { ours: `${options.rows}.${row}`, theirs: `${options.columns}.${column}`, tier }
          expectToHold(fight(project, request).win, win, JSON.stringify(request))
        }
    }
  })
})
