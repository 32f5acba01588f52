import { expect, test } from 'vitest'
import { moveTo } from '../../../src/core/compare/apply'
import { diffDocuments } from '../../../src/core/compare/diff'
import { rulesWithPreset } from '../../../src/core/rules-editing/rule-sets'
import { effectiveRules, newProject, PRESET_NAMES } from '../../../src/core/project/presets'

test.each(PRESET_NAMES)('a %s game under another preset lists only the rules that differ', (own) => {
  const game = { ...newProject(own, 'Game'), weapons: [{ id: 'axe', damage: 5 }] }
  for (const other of PRESET_NAMES.filter((name) => name !== own)) {
    const overlaid = { ...game, rules: rulesWithPreset(game, other) }
    for (const [before, after] of [
      [overlaid, game],
      [game, overlaid],
    ]) {
      const diff = diffDocuments(before, after)
      expect(diff.changes.map(({ field }) => field)).toEqual(['preset'])
      expect(effectiveRules(moveTo(before, diff, 'after', diff.changes).document)).toEqual(
        effectiveRules(after),
      )
    }
  }
})
