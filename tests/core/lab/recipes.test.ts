import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { formatPercent } from '../../../src/core/wording/numbers'
import { duelReport } from '../../../src/core/combat/duel/report'
import { applyChanges } from '../../../src/core/project/edits'
import { resolveProject } from '../../../src/core/project/resolve'
import { ROOT } from '../../support/files'
import { soundProject } from './support'

const page = readFileSync(join(ROOT, 'docs/reference/your-own-rules.md'), 'utf8')
const recipes = new Map(
  [...page.matchAll(/### ([\w ]+):.*?```json(.*?)```\s+Win rate: (\S+%)/gs)].map(
    ([, genre, json, stated]) => [genre, { doc: JSON.parse(json), stated }],
  ),
)

function winIn(doc) {
  const matchup = { weapon: doc.weapons[0].id, enemy: doc.enemies[0].id, armor: [] }
  return duelReport(soundProject(doc), matchup, { method: 'exact', error: 0.005, seed: 0 }).win
}

/** For each genre, the parts that help the player and those that help the enemy. */
const PARTS = [
  ['Tactics', ['rules.tempo', 'rules.effects'], []],
  ['Action', ['rules.tempo', 'rules.effects', 'weapons.0.moves'], []],
  ['Loot', ['perks.0.effects', 'perks.1.effects'], ['perks.2.effects', 'rules.counters.shield']],
  ['Tabletop', [], ['perks.0.effects', 'enemies.0.moves']],
  ['Advantage', ['weapons.0.tags'], []],
  ['Menu battles', ['weapons.0.moves', 'rules.initiative'], ['enemies.0.moves']],
]

describe.each(PARTS)('the recipe for %s', (genre, helps, hinders) => {
  const { doc, stated } = recipes.get(genre)

  it('has no problem, and wins as often as the manual says', () => {
    expect(resolveProject(doc).problems).toEqual([])
    expect(formatPercent(winIn(doc))).toBe(stated)
  })

  it.each([...helps, ...hinders])('depends on %s', (part) => {
    const path = part.split('.').map((key) => (/^\d$/.test(key) ? Number(key) : key))
    const worth = winIn(doc) - winIn(applyChanges(doc, [{ op: 'remove', path }]))
    expect(helps.includes(part) ? worth : -worth).toBeGreaterThan(0.01)
  })
})
