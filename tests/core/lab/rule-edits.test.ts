import { isDeepStrictEqual } from 'node:util'
import { describe, expect, it } from 'vitest'
import { diffDocuments } from '../../../src/core/compare/diff'
import { isToggle, sliderRange } from '../../../src/core/rules-editing/constants'
import {
  addEntry,
  entryNames,
  moveEntry,
  removeEntry,
  renameEntry,
} from '../../../src/core/rules-editing/entries'
import { setRule } from '../../../src/core/rules-editing/rule-edits'
import { rulesWithPreset } from '../../../src/core/rules-editing/rule-sets'
import { applyChanges } from '../../../src/core/project/edits'
import { effectiveRules, PRESET_NAMES, PRESETS } from '../../../src/core/project/presets'
import { FULL_GAME } from '../project/support'
import { soundProject } from './support'

const GRAZE = { rules: { preset: 'graze' } }
const after = (doc, edit, ...args) => applyChanges(doc, edit(doc, ...args))

describe('editing the rules', () => {
  it('copies the rest of a map from the preset, and stores nothing once it is the same again', () => {
    const edited = after(GRAZE, setRule, ['rules', 'values', 'guard'], 'defense')
    expect(edited.rules.values).toEqual({ guard: 'defense', v: PRESETS.graze.rules.values.v })
    expect(after(edited, setRule, ['rules', 'values', 'guard'], PRESETS.graze.rules.values.guard)).toEqual(
      GRAZE,
    )
  })

  it('stores only the constants that differ', () => {
    expect(after(GRAZE, setRule, ['rules', 'constants', 'offset'], -15).rules.constants).toEqual({
      offset: -15,
    })
  })

  it("keeps a preset's last entry removed", () => {
    expect(effectiveRules(after(GRAZE, removeEntry, 'extras', 0)).extras).toEqual({})
  })

  it.each(['constants', 'rolls', 'values', 'outcomes', 'extras', 'slots', 'stats', 'counters'])(
    'adds to %s without breaking the game',
    (key) => {
      for (const name of ['fresh', '__proto__']) {
        const edited = after(GRAZE, addEntry, key, name)
        expect(entryNames(effectiveRules(edited), key)).toContain(name)
        soundProject(edited)
      }
    },
  )

  it('refuses a name that is taken or unreadable', () => {
    expect(() => addEntry(GRAZE, 'values', 'offset')).toThrow('already')
    expect(() => renameEntry(GRAZE, 'values', 0, 'two words')).toThrow('No formula')
  })

  it('reorders a map', () => {
    expect(Object.keys(after(GRAZE, moveEntry, 'values', 1, 0).rules.values)).toEqual(['v', 'guard'])
  })

  it.each(['constants', 'rolls', 'values', 'outcomes', 'slots', 'counters'])(
    'renames the first of %s wherever it is read',
    (key) => {
      const edited = after(FULL_GAME, renameEntry, key, 0, 'renamed')
      const before = entryNames(effectiveRules(FULL_GAME), key)
      expect(entryNames(effectiveRules(edited), key)).toEqual(before.with(0, 'renamed'))
      soundProject(edited)
    },
  )

  it('renames whole names only', () => {
    const edited = after({ rules: {} }, renameEntry, 'rolls', 0, 'first')
    expect(edited.rules.values.total).toBe('first + b + accuracy - hitPenalty - rangePenalty')
  })
})

describe('changing the preset', () => {
  it.each(PRESET_NAMES)('to %s leaves a new game with nothing but the preset', (preset) => {
    expect(rulesWithPreset({ rules: { preset: 'action' } }, preset)).toEqual({ preset })
  })

  it("swaps the shot and keeps the game's slots, health and constants", () => {
    const doc = {
      rules: { preset: 'action', damage: 'x', constants: { skill: 0.9, base: 3 } },
      armor: [{ id: 'band', slot: 'ring', rating: 'base * armorScale' }],
    }
    const rules = rulesWithPreset(doc, 'capped')
    expect(rules).toMatchObject({ slots: PRESETS.action.rules.slots, health: PRESETS.action.rules.health })
    expect([rules.damage, rules.constants]).toEqual([undefined, { armorScale: 5, base: 3 }])
    soundProject({ ...doc, rules })
  })

  it('keeps the counters of a game that has only heroes', () => {
    const doc = { rules: { preset: 'rpg-maker' }, heroes: [{ id: 'knight', health: 40 }] }
    expect(rulesWithPreset(doc, 'd20').counters).toEqual(PRESETS['rpg-maker'].rules.counters)
  })

  it.each(PRESET_NAMES)('under an overlay of %s, Compare lists no rule that stayed', (preset) => {
    const doc = { rules: { preset: '2d10', health: 45, maxTurns: 30 }, weapons: [{ id: 'axe', damage: 5 }] }
    const overlaid = { ...doc, rules: rulesWithPreset(doc, preset) }
    const fields = diffDocuments(overlaid, doc).changes.map(({ address }) => address[1])
    const [was, now] = [overlaid, doc].map(effectiveRules)
    const stayed = fields.filter((key) => key !== 'preset' && isDeepStrictEqual(was[key], now[key]))
    expect([fields.includes('preset'), stayed]).toEqual([preset !== '2d10', []])
  })
})

describe("a constant's control", () => {
  it('is a toggle only for a condition', () => {
    const toggles = PRESET_NAMES.flatMap((name) => {
      const { rules } = PRESETS[name]
      return Object.entries(rules.constants).filter(([key, value]) => isToggle(rules, key, value))
    })
    expect(toggles.map(([key]) => key)).toEqual(['halveDefense', 'halveDefense'])
    expect(isToggle({ damage: 'if(on, x * on, 1)' }, 'on', 1)).toBe(false)
  })

  it('slides over a round range that holds the value', () => {
    expect(sliderRange(0, -15)).toEqual({ min: -50, max: 50, step: 1 })
    expect(sliderRange(0.5, 0.5)).toEqual({ min: 0, max: 1, step: 0.01 })
    expect(sliderRange(1, 1)).toEqual({ min: 0, max: 2, step: 0.01 })
    expect(sliderRange(95, 130)).toEqual({ min: 0, max: 200, step: 1 })
  })
})
