import fc from 'fast-check'
import { expect, test } from 'vitest'
import { duelReport } from '../../../src/core/combat/duel/report'
import { sampledResult } from '../../../src/core/combat/play/estimates'
import { replayBattle } from '../../../src/core/combat/play/replay'
import { BattleSampler } from '../../../src/core/combat/play/sampler'
import { solveBattle } from '../../../src/core/combat/play/solve'
import { compileBattle } from '../../../src/core/combat/rules/compile/compile'
import { TURNS, WIN } from '../../../src/core/combat/rules/figures'
import { battleKey } from '../../../src/core/combat/setup/key'
import { setUpBattle } from '../../../src/core/combat/setup/set-up'
import { fight, opponents, smallBattles } from './battles'
import { MATCHUP, resolved, smallDuels, solveBy } from './games'

const setUp = (document, theirs, ours = 'us') => setUpBattle(resolved(document), { ours, theirs })
const compiled = (document, theirs) => compileBattle(setUp(document, theirs))
const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 16, numRuns })

test('one hero against one enemy gives the duel’s numbers', () => {
  holds(50, smallDuels, (document) => {
    const project = resolved({ ...document, heroes: [{ id: 'h', weapon: 'w' }] })
    const duel = duelReport(project, MATCHUP, solveBy('exact'))
    const battle = fight(project, { ours: 'h', theirs: 'e' })
    for (const measure of ['win', 'loss', 'draw', 'meanTurns', 'healthLeft'])
      expect(battle[measure], measure).toBeCloseTo(duel[measure], 9)
  })
})

test('sampling agrees with the exact walk, within the errors that it states', () => {
  const misses = []
  holds(25, smallBattles, opponents, fc.nat(), (document, theirs, seed) => {
    const battle = compiled(document, theirs)
    const exact = solveBattle(battle, solveBy('exact'))
    const { means, errors } = sampledResult(new BattleSampler(battle, seed).tally(0, 1500))
    means.forEach((mean, figure) => {
      expect(errors[figure]).toBeGreaterThan(0)
      expect(Math.abs(mean - exact.means[figure]), `figure ${figure}`).toBeLessThan(4.5 * errors[figure])
    })
    if (means[WIN] > 0.05 && means[WIN] < 0.95) misses.push((means[WIN] - exact.means[WIN]) / errors[WIN])
  })
  // Errors that were overstated would pass the test above.
  expect(Math.sqrt(misses.reduce((sum, miss) => sum + miss ** 2, 0) / misses.length)).toBeGreaterThan(0.6)
})

test('renaming every row changes neither the key nor a digit', () => {
  holds(15, smallBattles, opponents, (document, theirs) => {
    const ids = Object.values(document).flatMap((rows) =>
      Array.isArray(rows) ? rows.map(({ id }) => id) : [],
    )
    const rename = (id) => `${[...id].reverse().join('')}_2`
    const renamed = JSON.parse(
      JSON.stringify(document).replace(new RegExp(`\\b(${ids.join('|')})\\b`, 'g'), rename),
    )
    const [before, after] = [setUp(document, theirs), setUp(renamed, rename(theirs), rename('us'))]
    const options = solveBy('sampled', { error: 0.03 })
    expect(battleKey(after)).toBe(battleKey(before))
    expect(solveBattle(compileBattle(after), options)).toEqual(solveBattle(compileBattle(before), options))
  })
})

test('the key changes with an edit that reaches the battle, and with no other', () => {
  const [document] = fc.sample(smallBattles, { seed: 1, numRuns: 1 })
  document.enemies[0].moves = [{ skill: 'sting' }]
  document.enemies[1].moves = [{ skill: 'hex' }]
  for (const hero of document.heroes) hero.moves = []
  const keyAfter = (edit) => {
    const edited = structuredClone(document)
    edit(edited)
    return battleKey(setUp(edited, 'stray'))
  }
  const key = keyAfter(() => {})
  const untouched = [
    (game) => game.enemies[1].health++,
    (game) => game.statuses[3].turns++,
    (game) => game.statuses.shift() && game.skills.splice(3, 1),
  ]
  const touched = [
    (game) => game.enemies[0].health++,
    (game) => game.heroes[1].stats.might++,
    (game) => game.statuses[1].stacks++,
    (game) => (game.heroes[0].statusResist = { poison: 0.5 }),
    (game) => (game.skills[0].power = 'attacker.speed'),
    (game) => (game.rules.finalBlow = true),
    (game) => game.parties[0].supplies.potion++,
  ]
  for (const fighter of [...document.heroes, ...document.enemies]) fighter.statusResist = {}
  for (const edit of untouched) expect(keyAfter(edit), String(edit)).toBe(key)
  for (const edit of touched) expect(keyAfter(edit), String(edit)).not.toBe(key)
})

test('ranges of samples give the same digits wherever and in whatever order they are played', () => {
  holds(10, smallBattles, opponents, (document, theirs) => {
    const sampler = new BattleSampler(compiled(document, theirs), 3)
    const [first, second] = [sampler.tally(0, 100), sampler.tally(100, 200)]
    const apart = [100, 0].map((from) =>
      new BattleSampler(compiled(document, theirs), 3).tally(from, from + 100),
    )
    expect(apart).toEqual([second, first])
    sampler.addTo(first, 100, 200)
    expect(first).toEqual(sampler.tally(0, 200))
  })
})

test('the log of a sample accounts for its figures', () => {
  holds(40, smallBattles, opponents, fc.nat(1000), (document, theirs, sample) => {
    const battle = compiled(document, theirs)
    const figures = new BattleSampler(battle, 0).play(sample)
    const events = replayBattle(battle, 0, sample)
    let health
    for (const event of events) {
      if (event.kind === 'battle') health = [...event.health]
      if (event.kind === 'health') expect((health[event.fighter] += event.by)).toBe(event.now)
      if (event.kind === 'fall') expect(health[event.fighter]).toBe(0)
      if (event.kind === 'move') expect(health[event.fighter]).toBeGreaterThan(0)
    }
    const sum = (wanted, amount) => events.filter(wanted).reduce((total, event) => total + amount(event), 0)
    battle.figures.fighters.forEach(({ at }, place) => {
      const dealt = sum(
        ({ kind, fighter, target }) => kind === 'shot' && fighter === place && target > 1,
        (shot) => shot.dealt,
      )
      const taken = sum(
        ({ kind, fighter, by }) => kind === 'health' && fighter === place && by < 0,
        ({ by }) => -by,
      )
      expect([...figures.subarray(at, at + 3)]).toEqual([dealt, taken, Number(health[place] > 0)])
    })
    expect(
      sum(
        ({ kind }) => kind === 'turn',
        () => 1,
      ),
    ).toBe(figures[TURNS])
    expect(Number(events.at(-1).result === 'win')).toBe(figures[WIN])
  })
})
