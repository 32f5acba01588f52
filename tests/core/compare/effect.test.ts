import { describe, expect, it } from 'vitest'
import { comparisonHeatmaps, sideOfSweep } from '../../../src/core/charts/comparison'
import { changedItems, diffDocuments } from '../../../src/core/compare/diff'
import { effectText, measureEffect } from '../../../src/core/compare/effect'
import { spreadIn } from '../../../src/core/compare/history'
import { movementOf } from '../../../src/core/compare/movement'
import { matchCells, shiftsOf } from '../../../src/core/compare/shifts'
import { namesOf } from '../../../src/core/project/rows'
import { edited, GAME, sweep, TIER_1 } from './support'

const exact = (value) => ({ value, standardError: 0 })

async function effects(...edits) {
  const diff = diffDocuments(GAME, edited(GAME, ...edits))
  const measure = (item) =>
    measureEffect(diff, item, sweep(diff.after), async (changes) => sweep(diff.after, changes))
  return Object.fromEntries(
    await Promise.all(changedItems(diff.changes).map(async (item) => [item.name, await measure(item)])),
  )
}

describe("an item's effect", () => {
  it('is its own, even where other changes outweigh it', async () => {
    const { Knife, Wolf, Vest, Club } = await effects(
      (game) => (game.weapons[0].damage = '7-11'),
      (game) => (game.enemies[0].damage = '15-22'),
      (game) => (game.armor[0].hitPenalty = 1),
      (game) => (game.weapons[1].note = 'Wooden'),
    )
    expect([Knife.direction, Wolf.direction, Vest.direction, Club]).toEqual(['buff', 'buff', 'buff', null])
    expect(Wolf.after).toBeLessThan(Wolf.before)
  })

  it('is mixed where it wins some and loses some', async () => {
    const { Knife } = await effects(
      (game) => Object.assign(game.weapons[0], { damageType: 'fire' }),
      (game) => Object.assign(game.enemies[0], { primeType: 'fire', primeRating: 2 }),
      (game) => Object.assign(game.enemies[1], { rating: 2, weakType: 'fire', weakRating: 0 }),
    )
    expect(Knife).toMatchObject({ direction: 'mixed', rose: 1, fell: 1 })
  })

  it('is worded for whoever holds it', () => {
    const effect = {
      ...movementOf(exact(0.54), exact(0.612)),
      direction: 'buff',
      side: 'player',
      measure: 'win',
    }
    expect(effectText(effect, 'weapons')).toBe('wins 54% → 61%')
    expect(effectText({ ...effect, side: 'enemy' }, 'enemies')).toBe('player wins 54% → 61%')
  })
})

it('finds shifts only where something moved', () => {
  expect(shiftsOf(matchCells(sweep(GAME), sweep(GAME)))).toEqual([])
  const after = sweep(edited(GAME, (game) => (game.enemies[1].defense = 2)))
  expect(shiftsOf(matchCells(sweep(GAME), after)).map(({ column }) => column)).toEqual(['bear', 'bear'])
})

it('takes a sampled shift within two standard errors for noise', () => {
  const isNoise = (value, standardError) =>
    movementOf({ value: 0.5, standardError }, { value, standardError }).noise
  expect([isNoise(0.51, 0.005), isNoise(0.52, 0.005), isNoise(0.5001, 0)]).toEqual([true, false, false])
})

it('draws new and removed items as such, and greys noise', () => {
  const later = edited(GAME, (game) => (game.weapons[1] = { id: 'axe', damage: 9 }))
  const blurred = sweep(later).map((result) => ({
    ...result,
    measures: { win: { value: result.measures.win.value + 0.001, standardError: 0.005 } },
  }))
  const { before, after, delta } = comparisonHeatmaps({
    before: sideOfSweep({ label: 'Old', results: sweep(GAME) }, TIER_1, 'win'),
    after: sideOfSweep({ label: 'New', results: blurred }, TIER_1, 'win'),
    ...TIER_1,
    measure: 'win',
    nameOf: namesOf(later, GAME),
  })
  expect(delta.rows.map(({ name }) => name)).toEqual(['Knife', 'axe (new)', 'Club (removed)'])
  expect(delta.rows.map(({ id }) => delta.cell(id, 'wolf'))).toMatchObject([
    { state: 'noise' },
    { label: 'new' },
    { label: 'gone' },
  ])
  expect([before.rows, before.scale]).toEqual([after.rows, after.scale])
})

it('follows an item back through a change of id', async () => {
  const newest = edited(GAME, (game) =>
    Object.assign(game.weapons[0], { id: 'dagger', formerIds: ['knife'] }),
  )
  const follow = (id) =>
    spreadIn(GAME, newest, { board: 'gear', list: 'weapons', id, measure: 'win' }, async (edits, { rows }) =>
      sweep(GAME, edits).filter(({ row }) => rows.includes(row)),
    )
  const [wolf, bear] = sweep(GAME)
    .filter(({ row }) => row === 'knife')
    .map(({ measures }) => measures.win.value)
  expect(await follow('dagger')).toMatchObject({
    mean: exact((wolf + bear) / 2),
    easiest: exact(wolf),
    hardest: exact(bear),
  })
  expect(await follow('axe')).toBeNull()
})
