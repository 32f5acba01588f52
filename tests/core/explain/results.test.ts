import { describe, expect, it } from 'vitest'
import { duelReport } from '../../../src/core/combat/duel/report'
import { compareAmmo, compareTerrains, rankArmor, weighPerks } from '../../../src/core/explain/alternatives'
import { wholeBins } from '../../../src/core/explain/bins'
import { courseBars } from '../../../src/core/explain/course'
import { headlineOf } from '../../../src/core/explain/headline'
import { gearCell } from '../../../src/core/boards/gear/detail'
import { sweepArmor } from '../../../src/core/boards/gear/sweep-armor'
import { RICH_GAME, WOLF_MATCHUP } from '../../support/rich-game'
import { options, projectOf, solving, sum } from './games'

const rich = projectOf(RICH_GAME)
const winWith = (changes) => duelReport(rich, { ...WOLF_MATCHUP, ...changes }, options).win

describe.each(['auto', 'sampled', 'published'] as const)('under %s', (method) => {
  const chosen = { ...options, method }

  it('the headline is the cell and the duel, digit for digit', () => {
    const { best } = sweepArmor(rich, gearCell(WOLF_MATCHUP), chosen).detail
    const matchup = { ...WOLF_MATCHUP, armor: best.armor }
    const { win } = headlineOf(rich, matchup, chosen)
    expect(win).toEqual({ value: best.value, standardError: best.standardError })
    expect(win.value).toBe(duelReport(rich, matchup, chosen).win)
  })

  it('the bars add up to the win, the loss and the draw', () => {
    const report = duelReport(rich, WOLF_MATCHUP, chosen)
    const { wins, losses, draw, healthLeft } = courseBars(rich, WOLF_MATCHUP, chosen)
    expect(sum(wins)).toBeCloseTo(report.win, 8)
    expect(sum(healthLeft)).toBeCloseTo(report.win, 8)
    expect(sum(losses)).toBeCloseTo(report.loss, 8)
    expect(draw).toBeCloseTo(report.draw, 8)
  })
})

describe('one thing changed', () => {
  it("ranks armor from the sweep's best to its worst", async () => {
    const { best, worst } = sweepArmor(rich, gearCell(WOLF_MATCHUP), options).detail
    const { rows, combinations } = await rankArmor(rich, WOLF_MATCHUP, 2, solving)
    expect(combinations).toBe(4)
    expect(rows.map(({ place }) => place)).toEqual([1, 2, 4])
    expect([rows[0].win.value, rows[2].win.value]).toEqual([best.value, worst.value])
    for (const { pieces, win } of rows) expect(win.value).toBe(winWith({ armor: pieces.map(({ id }) => id) }))
  })

  it('weighs the terrains up to the whole', async () => {
    const terrains = await compareTerrains(rich, WOLF_MATCHUP, solving)
    expect(terrains).toMatchObject([
      { id: 'ruins', weight: 0.75, cover: 1, bonus: 0.1 },
      { id: 'road', weight: 0.25, cover: 0, bonus: 0 },
    ])
    expect(sum(terrains.map(({ weight, win }) => weight * win.value))).toBeCloseTo(winWith({}), 12)
  })

  it('marks the ammunition that its score loads', async () => {
    expect(await compareAmmo(rich, WOLF_MATCHUP, solving)).toMatchObject([
      { id: 'hollow', isPicked: true, win: { value: winWith({}) } },
      { id: 'ball', isPicked: false, win: { value: winWith({ ammo: 'ball' }) } },
    ])
  })

  it('values a perk as deleting its effects would', async () => {
    const perks = await weighPerks(rich, WOLF_MATCHUP, solving)
    expect(
      Object.fromEntries(perks.map(({ id, holders, worth }) => [id, [holders, Math.sign(worth.value)]])),
    ).toEqual({
      keen: [[0], 1],
      rend: [[1], -1],
    })
    for (const { id, worth } of perks) {
      const emptied = RICH_GAME.perks.map((perk) => (perk.id === id ? { ...perk, effects: [] } : perk))
      const without = duelReport(projectOf({ ...RICH_GAME, perks: emptied }), WOLF_MATCHUP, options).win
      expect(worth.value).toBeCloseTo(winWith({}) - without, 9)
    }
  })
})

it('bins wide ranges at a round width and loses nothing', () => {
  const bins = wholeBins(1, 23, 5)
  expect(bins.labels).toEqual(['1–5', '6–10', '11–15', '16–20', '21–23'])
  expect(bins.gather([1, 5, 6, 99], [1, 2, 4, 8])).toEqual([3, 4, 0, 0, 8])
})
