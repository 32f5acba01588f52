import { readdirSync } from 'node:fs'
import { describe, test } from 'vitest'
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
    for (const { command, options, expect: expected } of checks) {
      if (command === 'battle' && expected)
        expectToHold(fight(project, options), expected, JSON.stringify(options))
      if (command !== 'run') continue
      for (const { tier, cells } of expected.tiers)
        for (const { row, column, win } of cells) {
          const request = { ours: `${options.rows}.${row}`, theirs: `${options.columns}.${column}`, tier }
          expectToHold(fight(project, request).win, win, JSON.stringify(request))
        }
    }
  })
})
