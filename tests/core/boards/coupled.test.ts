import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { duelReport } from '../../../src/core/combat/duel/report'
import { lookCloser } from '../../../src/core/boards/gear/closer-look'
import { perks, resolved, solveBy } from '../combat/games'
import { plainDuel } from '../combat/plain-solver'
import { PAIR, solve } from './support'

function game({ rules, weapon, enemy, armor }) {
  const used = [weapon, enemy, ...armor].flatMap((row) => row.perks ?? [])
  return JSON.parse(
    JSON.stringify({
      rules: { preset: '2d10', ...rules },
      weapons: [{ id: 'w', ...weapon }],
      enemies: [{ id: 'e', ...enemy }],
      armor: armor.map((piece, i) => ({ id: `p${i}`, slot: 'chest', ...piece })),
      perks: perks.filter(({ id }) => used.includes(id)),
    }),
  )
}

const small = (min, max) => fc.integer({ min, max })
const steeredGames = fc
  .record({
    rules: fc.record({ health: small(6, 9), maxTurns: small(4, 6), startDistance: small(0, 2) }),
    weapon: fc.record({
      damage: fc.constantFrom('2-4', 3),
      perks: fc.subarray(['stun', 'scare', 'daze'], { minLength: 1, maxLength: 2 }),
    }),
    enemy: fc.record({
      health: small(6, 9),
      damage: fc.constantFrom('2-4', '1-2'),
      perks: fc.subarray(['shriek', 'aura', 'harden', 'cut'], { maxLength: 1 }),
    }),
    armor: fc.array(
      fc.record({
        rating: small(0, 2),
        defense: fc.constantFrom(-1, 0, 2, 30),
        hitPenalty: small(0, 1),
        perks: fc.constantFrom([], [], ['harden'], ['brace']),
      }),
      { minLength: 2, maxLength: 4 },
    ),
  })
  .map(game)

test('armor that shares a table of wounds gets the plain solver’s answer', { timeout: 240_000 }, () => {
  fc.assert(
    fc.property(steeredGames, (document) => {
      const project = resolved(document)
      for (const { id, average } of solve(project, solveBy('exact')).detail.pieces)
        expect(average).toBeCloseTo(plainDuel(project, { ...PAIR, armor: [id] }).win, 9)
    }),
    { seed: 5, numRuns: 25 },
  )
})

const wardrobe = (count) =>
  Array.from({ length: count }, (_, i) => ({
    rating: i % 8,
    defense: Math.floor(i / 8) % 4,
    hitPenalty: Math.floor(i / 32) + Math.floor((i % 8) / 3),
  }))

test.each(['exact', 'sampled'])(
  'what is in the caches moves no %s digit',
  { timeout: 120_000 },
  async (method) => {
    const document = game({
      rules: { health: 60 },
      weapon: { damage: '8-13', perks: ['stun', 'scare'] },
      enemy: { health: 70, damage: '9-15' },
      armor: wardrobe(16),
    })
    const winsInOrder = async (pieces) => {
      vi.resetModules()
      const fresh = await import('../../../src/core/combat/duel/duel-solver')
      const { resolveMatchup } = await import('../../../src/core/combat/matchup')
      const { resolveProject } = await import('../../../src/core/project/resolve')
      const { project } = resolveProject({ format: 1, ...document })
      return pieces.map(({ id }) => {
        const { pairing, outfit } = resolveMatchup(project, { ...PAIR, armor: [id] })
        return new fresh.DuelSolver(pairing, solveBy(method)).win(outfit).value
      })
    }
    expect((await winsInOrder(document.armor.toReversed())).toReversed()).toEqual(
      await winsInOrder(document.armor),
    )
  },
)

test(
  'auto samples to choose among armor that is dear to solve, and solves the armor that it reports',
  { timeout: 120_000 },
  () => {
    const project = resolved(
      game({
        rules: { health: 60 },
        weapon: { damage: '9-17', clip: 4, perks: ['stun'] },
        enemy: { health: 75, damage: '12-20', perks: ['cut', 'stun'] },
        armor: wardrobe(96),
      }),
    )
    const auto = solve(project, solveBy('auto'))
    expect(auto).toMatchObject({ method: 'sampled', detail: { fights: { exact: 0 } } })
    const duel = duelReport(project, { ...PAIR, armor: auto.detail.best.armor }, solveBy('auto'))
    expect(duel).toMatchObject({ method: 'exact', win: auto.detail.best.value })
    expect(auto.detail.best.standardError).toBe(0.005)
    const truth = solve(project, solveBy('exact')).detail.best.value
    expect(truth - auto.detail.best.value).toBeLessThan(4 * auto.detail.best.standardError)
    const closerLook = lookCloser(project, auto, solveBy('auto')).win
    expect(closerLook.standardError).toBe(0.005 / 3)
    expect(Math.abs(truth - closerLook.value)).toBeLessThan(4 * closerLook.standardError)
  },
)
