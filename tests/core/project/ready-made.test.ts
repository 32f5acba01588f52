import { expect, test } from 'vitest'
import { duelReport } from '../../../src/core/combat/duel/report'
import { numbersInText, textNumbersRead } from '../../../src/core/formula/text-numbers'
import { applyChanges } from '../../../src/core/project/edits'
import { newProject, PRESET_NAMES } from '../../../src/core/project/presets'
import {
  addMoveChanges,
  addRowChanges,
  READY_MADE_MOVES,
  READY_MADE_PERKS,
} from '../../../src/core/project/ready-made'
import { resolveProject } from '../../../src/core/project/resolve'
import { enemy, game, weapon } from './support'

const poison = READY_MADE_PERKS.find(({ id }) => id === 'stacking-poison')
const withPerk = (doc, perk) => applyChanges(doc, addRowChanges(doc, perk, 'perks').changes)

test.each(PRESET_NAMES)('every ready-made perk and move resolves under %s', (preset) => {
  const perks = READY_MADE_PERKS.map(({ id }) => id)
  const start = { ...newProject(preset, 'New'), weapons: [weapon()], enemies: [enemy({ perks })] }
  const doc = READY_MADE_MOVES.reduce(
    (before, move) => applyChanges(before, addMoveChanges(before, move, ['weapons', 0]).changes),
    READY_MADE_PERKS.reduce(withPerk, start),
  )
  const { project, problems } = resolveProject(doc)
  expect(problems.filter(({ message }) => !message.includes('never read'))).toEqual([])
  expect(project.tiers[0].enemies[0].perks).toHaveLength(perks.length)
  expect(project.tiers[0].weapons[0].moves).toHaveLength(READY_MADE_MOVES.length)
})

test('every number in a text feeds the simulation', () => {
  for (const { id, fields } of [...READY_MADE_PERKS, ...READY_MADE_MOVES]) {
    expect(textNumbersRead(JSON.stringify(fields)), id).toHaveLength(numbersInText(fields.text).length)
  }
})

test('a second copy gets its own id, and adds nothing more to the rules', () => {
  const once = withPerk(game(), poison)
  const twice = withPerk(once, poison)
  expect(twice.perks.map(({ id }) => id)).toEqual(['stacking-poison', 'stacking-poison-2'])
  expect(twice.rules).toBe(once.rules)
})

test('a counter that would clash with a custom stat is refused', () => {
  expect(() => addRowChanges(game({ weapons: [weapon({ stats: { poison: 1 } })] }), poison, 'perks')).toThrow(
    'Rename that stat',
  )
})

function turnsLasted(doc) {
  const matchup = { weapon: 'knife', enemy: 'wolf', armor: [] }
  return duelReport(resolveProject(doc).project, matchup, { method: 'exact', error: 0.005, seed: 0 })
    .meanTurns
}

/** A fight that the player loses to 20 damage a turn, from 100 health. */
const doomed = (fields = {}) =>
  game({
    rules: {
      health: 100,
      startDistance: 0,
      initiative: 'player',
      outcomes: [{ name: 'normal', chance: 1 }],
      damage: 'x',
      ammoScore: null,
    },
    weapons: [weapon({ damage: 1, ...fields })],
    enemies: [enemy({ health: 1000, damage: 20 })],
  })

test.each([9, 10, 30])('a fighter that carries %i potions drinks just so many', (count) => {
  const potion = READY_MADE_MOVES.find(({ id }) => id === 'potion')
  const text = `Below 30% health, drink a potion that restores 20 health. Carries ${count}.`
  const { changes } = addMoveChanges(doomed(), { ...potion, fields: { ...potion.fields, text } }, [
    'weapons',
    0,
  ])
  expect(turnsLasted(applyChanges(doomed(), changes))).toBeCloseTo(5 + count)
})

test('a shield absorbs as much as its text says', () => {
  const shield = READY_MADE_PERKS.find(({ id }) => id === 'shield')
  const strong = { ...shield, fields: { ...shield.fields, text: 'Absorbs 200 damage.' } }
  expect(turnsLasted(withPerk(doomed({ perks: ['shield'] }), strong))).toBeCloseTo(15)
})
