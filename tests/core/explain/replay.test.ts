import { describe, expect, it } from 'vitest'
import { duelReport } from '../../../src/core/combat/duel/report'
import { findDuel, sampleDuel } from '../../../src/core/explain/sample-duel'
import { readTicket, ticketText } from '../../../src/core/explain/ticket'
import { RICH_GAME, WOLF_MATCHUP } from '../../support/rich-game'
import { exampleMatchups, options, projectOf, solving } from './games'

const rich = projectOf(RICH_GAME)
const play = (seed, luck = 0) => sampleDuel(rich, WOLF_MATCHUP, { seed, luck }, solving)
const textsOf = ({ turns }, side) =>
  turns.flatMap(({ lines }) => lines.filter((line) => line.side === side).map(({ text }) => text))

function expectHealthToFollow({ turns, maxHealth, ending }) {
  const health = [...maxHealth]
  for (const turn of turns) {
    for (const { side, by, now } of turn.lines.flatMap((line) => line.health ?? [])) {
      expect(health).not.toContain(0)
      expect((health[side] += by)).toBe(now)
      expect(now).toBeLessThanOrEqual(maxHealth[side])
    }
    expect(turn.health).toEqual(health)
  }
  expect(ending).toBe(health[1] === 0 ? 'win' : health[0] === 0 ? 'loss' : 'draw')
}

describe('a replay', () => {
  it('repeats from its seed, and differs with another', () => {
    expect(sampleDuel(projectOf(RICH_GAME), WOLF_MATCHUP, { seed: 7, luck: 0 }, solving)).toEqual(play(7))
    expect(play(8)).not.toEqual(play(7))
  })

  it.each([0, -3, 9])('obeys clip, tempo, initiative, shield and dice at luck %i', (luck) => {
    for (let seed = 0; seed < 30; seed++) {
      const duel = play(seed, luck)
      expectHealthToFollow(duel)
      expect(duel.turns.slice(0, 2).map(({ order }) => order)).toEqual([
        'Player first',
        'Player first · Player has 2 actions',
      ])
      const actions = textsOf(duel, 0).filter((text) => /^(hits|misses|reloads)/.test(text))
      actions.forEach((text, index) => expect(text === 'reloads').toBe(index % 3 === 2))
      // 7–11, with up to 10% from the terrain, less 1 armor.
      for (const [, damage] of actions.join().matchAll(/hits for (\d+) \(normal/g))
        expect([6, 7, 8, 9, 10, 11]).toContain(Number(damage))
      const isHit = textsOf(duel, 1).some((text) => text.startsWith('hits'))
      expect(textsOf(duel, 0).filter((text) => text === 'absorbs 3 with shield, 0 left')).toHaveLength(
        Number(isHit),
      )
    }
  })

  it('wins as often as the solver says', () => {
    const wins = Array.from({ length: 600 }, (_, seed) => play(seed)).filter(({ ending }) => ending === 'win')
    expect(Math.abs(wins.length / 600 - duelReport(rich, WOLF_MATCHUP, options).win)).toBeLessThan(0.06)
  })

  it.each(exampleMatchups(20))('accounts for all health in $name', ({ project, matchups }) => {
    matchups.forEach((matchup, seed) =>
      expectHealthToFollow(sampleDuel(project, matchup, { seed, luck: 0 }, solving)),
    )
  })
})

describe('show me a loss', () => {
  const lossIn = (project, matchup, after = 0) =>
    findDuel(project, matchup, { ending: 'loss', after }, solving)
  const duelWith = (enemy) =>
    projectOf({
      format: 1,
      weapons: [{ id: 'w', damage: '5-9' }],
      enemies: [{ id: 'e', health: 20, ...enemy }],
    })
  const bare = { weapon: 'w', enemy: 'e', armor: [] }

  it('finds the next one with fair dice', async () => {
    const first = (await lossIn(rich, WOLF_MATCHUP)).ticket
    const second = (await lossIn(rich, WOLF_MATCHUP, first.seed)).ticket
    expect(second.seed).toBeGreaterThan(first.seed)
    for (const { seed, luck } of [first, second]) expect([play(seed).ending, luck]).toEqual(['loss', 0])
  })

  it('loads the dice for one that is very rare', async () => {
    const project = duelWith({ damage: '1-3' })
    expect(duelReport(project, bare, options).loss).toBeLessThan(1e-9)
    const { ticket } = await lossIn(project, bare)
    expect(ticket.luck).toBeLessThan(0)
    const duel = sampleDuel(project, bare, readTicket(ticketText(ticket)), solving)
    expect(duel.ending).toBe('loss')
    expectHealthToFollow(duel)
  })

  it('says when there is none', async () => {
    const harmless = duelWith({ damage: 1, moves: [{ id: 'wait', shots: 0 }] })
    expect(await lossIn(harmless, bare)).toEqual({ ticket: null, chance: 0, triedLoaded: true })
  })
})

it.each(['', '-1', '1.5', 'abc', '4-99', '1e3'])('"%s" is no seed', (text) =>
  expect(readTicket(text)).toBeNull(),
)

describe('the narration', () => {
  const textsWith = (effects, damage) => {
    const project = projectOf({
      format: 1,
      rules: { preset: 'action', health: 20, initiative: 'player', maxTurns: 2 },
      perks: [{ id: 'Odd', effects }],
      weapons: [{ id: 'w', damage: 1, perks: ['Odd'] }],
      enemies: [{ id: 'e', health: 50, damage }],
    })
    const duel = sampleDuel(project, { weapon: 'w', enemy: 'e', armor: [] }, { seed: 1, luck: 0 }, solving)
    return [0, 1].flatMap((side) => textsOf(duel, side)).filter((text) => text.includes('Odd'))
  }

  it('tells only of the health that was really gained or lost', () => {
    expect(textsWith([{ on: 'turn', change: 'health', by: 3 }], 2)).toEqual(['heals 2 (Odd)'])
    expect(textsWith([{ on: 'turn', change: 'health', by: -99 }], 2)).toEqual(['loses 20 (Odd)'])
  })

  it('does not promise a bleed that a stronger one hides', () => {
    const bleeds = [5, 2].map((amount) => ({ on: 'hit', apply: 'bleed', amount }))
    expect(textsWith(bleeds, 2).slice(0, 2)).toEqual([
      'will bleed 5 a turn until the end (Odd)',
      'gets a bleed of 2 until the end, which adds nothing while a stronger one lasts (Odd)',
    ])
  })
})
