import { fromFloat, min, toFloat, type Num } from '../../formula/num'
import { memoize } from '../../memo'
import type { Cast, Effect, Gauntlet, Member, Party, Project, StatusRow } from '../../project/resolved'
import { tierIn } from '../../project/tiers'
import { both, type Both } from '../variables'
import { reasonsOf } from './approximate'
import { findContender, partyOf } from './contender'
import { lineupOf, type Recruited } from './lineup'
import { recruit } from './sheet'
import type { BattleRequest, BattleSetup, Play, Sheet, Team } from './types'

export interface Sides {
  readonly cast: Cast
  readonly ours: Party
  readonly theirs: Party | Gauntlet
}

/** By the statuses in play. Battles that share a sheet share the work of its key. */
const finishedSheets = new WeakMap<Sheet, Map<string, Sheet>>()

export function setUpBattle(project: Project, request: BattleRequest): BattleSetup {
  const { cast, ours, theirs } = lookUpSides(project, request)
  return setUpSides(project, cast, ours, theirs, request.play)
}

/** Looks a request's ids up. Throws an `InputError` for one that names nothing, or a row with a fault. */
export function lookUpSides(project: Project, request: BattleRequest): Sides {
  const [ours, theirs] = [findContender(project, request.ours), findContender(project, request.theirs)]
  const tier = tierIn(project, request.tier ?? ours.tier ?? theirs.tier ?? project.tiers[0].tier)
  const cast = project.castAt(
    tier,
    request.level === undefined ? tier.level : fromFloat(request.level),
    request.level !== undefined,
  )
  const opponent = theirs.list === 'gauntlets' ? cast.row('gauntlets', theirs.id) : partyOf(cast, theirs)
  return { cast, ours: partyOf(cast, ours), theirs: opponent }
}

/** The same from rows, which need not be the project's own: a party may have other gear or tactics. */
export function setUpSides(
  project: Project,
  cast: Cast,
  ours: Party,
  theirs: Party | Gauntlet,
  play: Play = 'written',
): BattleSetup {
  const { rules } = project
  const { tier, level, arena } = cast.tier
  const castAt = (own = level): Cast => project.castAt(cast.tier, own)
  const sides: Recruited[] = []
  const recruited = (party: Party, how: Play): Recruited => {
    const recruits = party.members.map((member) => recruit(rules, castAt(levelOf(cast, member)), member, how))
    return sides[sides.push({ party, recruits }) - 1]
  }
  const us = recruited(ours, play)
  const lineups: Both<Team>[] = []
  const addLineup = (party: Party): number =>
    lineups.push(lineupOf(rules, [us, recruited(party, 'written')])) - 1

  const met = new Map<string, number>()
  const isGauntlet = 'steps' in theirs
  const steps = isGauntlet
    ? theirs.steps.flatMap((step): BattleSetup['steps'] => {
        if (step.kind === 'rest') return [step]
        const choices = [...step.oneOf].filter(([, weight]) => weight !== 0)
        const positions = choices.map(([id]) => memoize(met, id, () => addLineup(cast.row('encounters', id))))
        const weights = choices.map(([, weight]) => toFloat(weight))
        return Array.from({ length: step.times }, () => ({ kind: 'battle', lineups: positions, weights }))
      })
    : [{ kind: 'battle' as const, lineups: [addLineup(theirs)], weights: [1] }]

  const statuses = statusesInPlay(
    cast,
    lineups.flat().flatMap(({ fighters }) => fighters),
  )
  const inPlay = JSON.stringify(statuses.map(({ id }) => id))
  const withStatuses = (sheet: Sheet): Sheet => {
    const known = memoize(finishedSheets, sheet, () => new Map())
    return memoize(known, inPlay, () => ({
      ...sheet,
      statuses: statuses.map(({ id }) => castAt(sheet.level).row('statuses', id)),
    }))
  }
  return {
    rules,
    tier,
    level,
    arena,
    name: theirs.name,
    isGauntlet,
    lineups: lineups.map((teams) =>
      both((side) => ({ ...teams[side], fighters: teams[side].fighters.map(withStatuses) })),
    ),
    steps,
    approximate: reasonsOf(
      rules,
      [theirs, ...sides.map(({ party }) => party), ...statuses],
      sides.flatMap(({ recruits }) => recruits),
    ),
  }
}

export function levelOf(cast: Cast, { list, id, level }: Pick<Member, 'list' | 'id' | 'level'>): Num {
  const hero = list === 'heroes' ? cast.row(list, id) : null
  const wanted = level ?? (cast.isAskedFor ? undefined : hero?.level) ?? cast.tier.level
  return min(wanted, hero?.maxLevel ?? wanted)
}

/** Every effect that a fighter has, or could have through a move or a status. */
export function effectsOf({ effects, moves, statuses }: Sheet): Effect[] {
  return [
    ...effects.map(({ effect }) => effect),
    ...moves.flatMap(({ move }) => move.effects),
    ...statuses.flatMap((status) => status.effects),
  ]
}

/** Only the statuses that something can apply, so that an edit of any other leaves the battle untouched. */
function statusesInPlay(cast: Cast, sheets: readonly Sheet[]): StatusRow[] {
  const found = new Map<string, StatusRow>()
  const note = (effect: Effect): void => {
    if (effect.kind === 'apply') memoize(found, effect.apply, () => cast.row('statuses', effect.apply))
  }
  for (const sheet of new Set(sheets)) effectsOf(sheet).forEach(note)
  for (const status of found.values()) status.effects.forEach(note)
  return [...found.values()].sort((a, b) => a.order - b.order)
}
