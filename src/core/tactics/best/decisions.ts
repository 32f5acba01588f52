/** The search takes a plan's decisions one at a time. Each gives the plans that differ from it in that alone. */
import type { Sides } from '../../combat/setup/set-up'
import { isOutOfStock } from '../../combat/setup/stock'
import type { BattleSetup, Sheet } from '../../combat/setup/types'
import type { Move } from '../../project/resolved'
import type { WrittenMove } from '../../project/schema/effects'
import { Ideas, type Test } from './ideas'
import type { Plan, Tactics } from './plan'

export type Decision = (plan: Plan) => Plan[]

type Moves = Tactics['moves']

/** A move of a member's that names a skill, and that it has at its level. */
interface Option {
  readonly written: WrittenMove
  readonly resolved: Move
  /** The skill's own row. */
  readonly shared: WrittenMove
  readonly owner: Sheet
}

/** The most promising come first, as the search may not get through all. */
export function decisionsIn({ cast, ours }: Sides, setup: BattleSetup, start: Plan): Decision[] {
  const ideas = new Ideas(setup)
  const { fighters } = setup.lineups[0][0]
  let place = 0
  const options = ours.members.flatMap(({ count }, member) => {
    const owner = fighters[(place += count) - count]
    const bySkill = new Map(start[member].moves.toReversed().map((move) => [move.skill, move]))
    return [...bySkill.values()].toReversed().flatMap((written, rank) => {
      const resolved = owner.moves.find(({ move, isBasic }) => !isBasic && move.skill === written.skill)?.move
      if (written.skill === undefined || !resolved || isOutOfStock(setup, resolved)) return []
      return { member, rank, written, resolved, owner, shared: cast.written('skills', written.skill) }
    })
  })
  const ofEachMove = (alternatives: (option: Option, moves: Moves) => Moves[]): Decision[] =>
    options
      .toSorted((a, b) => a.rank - b.rank)
      .map(
        (option) => (plan) =>
          alternatives(option, plan[option.member].moves).map((moves) =>
            plan.with(option.member, { ...plan[option.member], moves }),
          ),
      )
  const aims = ideas.aimsFor()
  const ownAims = start.map(
    (_, member): Decision =>
      (plan) =>
        aims.map((aim) => plan.with(member, { ...plan[member], aim })),
  )
  return [
    (plan) => aims.map((aim) => plan.map((tactics) => ({ ...tactics, aim }))),
    ...ofEachMove((option, moves) => [...reorderings(option, moves), ...retestings(option, moves, ideas)]),
    ...ofEachMove((option, moves) => reaimings(option, moves, ideas)),
    ...(start.length > 1 ? ownAims : []),
    ...(setup.isGauntlet ? ofEachMove(betweenBattles) : []),
    ...ofEachMove((option, moves) => repeats(option, moves, ideas)),
  ]
}

/** The move with this test in place of its own, and out of any draw. A test on the skill is overruled. */
function tested({ written, shared }: Option, test: Test, move: WrittenMove = written): WrittenMove {
  const { id, when, only, weight, rating, ...rest } = move
  return {
    ...rest,
    ...(shared.when !== undefined && { when: 1 }),
    ...(shared.only !== undefined && { only: 1 }),
    ...test,
  }
}

function positionIn(moves: Moves, { written }: Option): number {
  return moves.findIndex(({ skill }) => skill === written.skill)
}

function reorderings(option: Option, moves: Moves): Moves[] {
  const at = positionIn(moves, option)
  if (at < 0) return []
  const rest = moves.toSpliced(at, 1)
  return [rest, [moves[at], ...rest], [...rest, moves[at]]]
}

/** Each test is tried in the first place, where it is sure to be reached. One about the target is also tried in place. */
function retestings(option: Option, moves: Moves, ideas: Ideas): Moves[] {
  const at = positionIn(moves, option)
  const move = at < 0 ? option.written : moves[at]
  const rest = at < 0 ? moves : moves.toSpliced(at, 1)
  const tests = ideas.testsFor(option.resolved, option.owner)
  const isAboutTarget = (test: Test): boolean => test.only !== undefined || test.when === undefined
  // Both kinds together, where the move has one and the idea is of the other.
  const joined = tests.flatMap((test) =>
    move.only !== undefined && test.when !== undefined ? { ...test, only: move.only } : test,
  )
  return [
    ...joined.map((test) => [tested(option, test, move), ...rest]),
    ...(at > 0 ? tests.filter(isAboutTarget).map((test) => moves.with(at, tested(option, test, move))) : []),
  ]
}

function reaimings(option: Option, moves: Moves, ideas: Ideas): Moves[] {
  const at = positionIn(moves, option)
  const { targets = 'foe', maxTargets } = option.resolved
  const takesOne = ['foe', 'ally', 'fallen'].includes(targets) || maxTargets !== undefined
  // An aim on the skill's row is the game's.
  if (at < 0 || !takesOne || option.shared.aim !== undefined) return []
  return ideas.aimsFor(option.resolved).map((aim) => moves.with(at, { ...moves[at], aim }))
}

function betweenBattles(option: Option, moves: Moves): Moves[] {
  const at = positionIn(moves, option)
  const between = !(moves[at]?.between ?? option.shared.between)
  if (at < 0) return []
  const topUp = {
    ...tested(option, { when: 'turn == 0', only: 'target.health < 75% * target.maxHealth' }),
    between: true,
  }
  return [moves.with(at, { ...moves[at], between }), [...moves, topUp]]
}

/** The same skill a second time, for another case. */
function repeats(option: Option, moves: Moves, ideas: Ideas): Moves[] {
  if (moves.filter(({ skill }) => skill === option.written.skill).length !== 1) return []
  return ideas.testsFor(option.resolved, option.owner).map((test) => [tested(option, test), ...moves])
}
