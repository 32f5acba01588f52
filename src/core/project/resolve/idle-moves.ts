/** Warns of a move that is never reached, or never paid for. */
import { namesIn } from '../../formula/expr'
import { unlessItFails, type Path } from '../../problem'
import { hasArmory } from '../armory'
import { visitFields } from '../mentions'
import type { Enemy, Hero, Member, Move, Party, Piece, Project, Tier, Weapon } from '../resolved'
import { isForFoes } from '../schema/effects'
import { quoted } from '../spelling'
import type { Context } from './context'
import { shortfallOf, type Shortfall } from './shortfall'
import { fixedValue } from './stun-locks'

/** One list of moves, as one tier has it. */
interface MoveList {
  readonly path: Path
  readonly moves: readonly Move[]
  /** The moves that its fighter tries before these. */
  readonly above?: readonly Move[]
  /** The basic skill, which a field names and which is meant to come last. */
  readonly isBasic?: boolean
  readonly shortfall?: Shortfall
}

/** A move with no other field is never passed over, but for range and an empty clip. */
const UNCONDITIONAL = new Set(
  'id name when cooldown continues effects accuracy damage damageType shots minRange optimalRange skill power stats tags aim scatter rollOnce retarget targets between unmodelled'.split(
    ' ',
  ),
)

/** What can have a move passed over, though it has no condition of its own. */
interface Hindrances {
  /** The tags that some status blocks. */
  readonly blocked: ReadonlySet<string>
  /** Moves for a fighter's own side fire shots too, and so need rounds. */
  readonly friendlyShots: boolean
}

const fires = (move: Move): boolean => isForFoes(move) && move.shots !== 0

function alwaysComesBefore(earlier: Move, later: Move, { blocked, friendlyShots }: Hindrances): boolean {
  const isSure =
    Object.keys(earlier).every((key) => UNCONDITIONAL.has(key)) &&
    fixedValue(earlier.when) >= 1 &&
    earlier.cooldown === 0 &&
    !earlier.continues &&
    earlier.targets !== 'fallen' &&
    !earlier.tags?.some((tag) => blocked.has(tag))
  if (!isSure || later.after || later.between) return false
  if (!fires(earlier)) return earlier.shots === 0 || !friendlyShots || later.targets === earlier.targets
  const reaches = earlier.optimalRange === later.optimalRange || earlier.optimalRange! >= later.optimalRange!
  return fires(later) && reaches
}

function moveListsOf(
  context: Context,
  project: Project,
  tier: Tier,
  replenished: ReadonlySet<string>,
): MoveList[] {
  const { ids } = context
  const sides = [...tier.parties, ...tier.encounters]
  const rows = (['heroes', 'enemies', 'weapons', 'armor'] as const).flatMap((list) =>
    tier[list].flatMap((row): MoveList | [] => {
      if (row.moves.length === 0) return []
      const pays = 'health' in row && row.moves.some(({ cost }) => cost)
      return {
        path: [list, ids.positionOf(list, row.id)!, 'moves'],
        moves: row.moves,
        shortfall: pays ? shortfallOf(project, tier, row, sides, replenished) : undefined,
      }
    }),
  )
  const ofMembers = sides.flatMap((side) =>
    side.members.flatMap(({ list, id, moves: written, path: at }): MoveList | [] => {
      const path = [...at, 'moves']
      const row = tier[list].find((each) => each.id === id)
      const moves =
        written && unlessItFails(() => project.castAt(tier, tier.level).moves(list, id, written, path))
      return moves
        ? { path, moves, shortfall: row && shortfallOf(project, tier, row, [side], replenished) }
        : []
    }),
  )
  return [...rows, ...ofMembers]
}

/** The moves that fighters have from their gear and as their basic skill, once for each fighter. */
function lentMoveListsOf(
  { ids, written }: Context,
  project: Project,
  tier: Tier,
  replenished: ReadonlySet<string>,
): MoveList[] {
  // The player of a duel may take up any gear.
  if (tier.heroes.length === 0 || hasArmory(project)) return []
  const lenders = new Map<string, { row: Weapon | Piece; path: Path }>(
    [...project.tiers, tier].flatMap((each) =>
      (['weapons', 'armor'] as const).flatMap((list) =>
        each[list]
          .filter(({ moves, basicSkill }) => moves.length > 0 || basicSkill !== undefined)
          .map((row) => [`${list}.${row.id}`, { row, path: [list, ids.positionOf(list, row.id)!] }] as const),
      ),
    ),
  )
  const costly = new Set(written.skills?.flatMap(({ id, cost }) => (cost ? [id] : [])))
  if (lenders.size === 0 && costly.size === 0) return []
  const sides = [...tier.parties, ...tier.encounters]

  function listsOf(list: Member['list'], row: Hero | Enemy, member?: Member, side?: Party): MoveList[] {
    const resolve = (moves: NonNullable<Member['moves']>, path: Path): readonly Move[] =>
      unlessItFails(() => project.castAt(tier, tier.level).moves(list, row.id, moves, path)) ?? []
    const hero = 'hexes' in row ? undefined : row
    const [armor, weapon, offhand] = [
      (member?.armor ?? hero?.armor ?? []).map((id) => `armor.${id}`),
      [`weapons.${member?.weapon ?? row.weapon ?? ''}`],
      [`weapons.${hero?.offhand ?? ''}`],
    ].map((keys) => keys.flatMap((key) => lenders.get(key) ?? []))
    const shortfall: Shortfall = (name, cost) =>
      shortfallOf(project, tier, row, side ? [side] : sides, replenished)(name, cost)
    const lists = [...armor, ...weapon, ...offhand].map((gear): MoveList => ({
      path: [...gear.path, 'moves'],
      moves: gear.row.moves,
      above: member?.moves ? resolve(member.moves, [...member.path, 'moves']) : row.moves,
      shortfall,
    }))
    const giver = [
      { row: project.rules, path: ['rules'] },
      { row, path: [list, ids.positionOf(list, row.id)!] },
      ...[...armor, ...offhand, ...weapon],
    ].findLast((part) => part.row.basicSkill)
    const skill = giver?.row.basicSkill
    if (!giver || !costly.has(skill)) return lists
    const path = [...giver.path, 'basicSkill']
    return [...lists, { path, moves: resolve([{ skill }], path), shortfall, isBasic: true }]
  }

  return [
    ...(['heroes', 'enemies'] as const).flatMap((list) => tier[list].flatMap((row) => listsOf(list, row))),
    ...sides.flatMap((side) =>
      side.members.flatMap((member) => {
        const isOwn = member.moves ?? member.weapon ?? member.armor
        const row = isOwn && tier[member.list].find(({ id }) => id === member.id)
        return row ? listsOf(member.list, row, member, side) : []
      }),
    ),
  ]
}

function faultOf(
  { moves, above, isBasic, shortfall }: MoveList,
  index: number,
  hindrances: Hindrances,
): string | null {
  const move = moves[index]
  // One that is never chosen is kept as a spare.
  if (fixedValue(move.when) <= 0) return null
  const earlier = moves.slice(0, index).find((other) => alwaysComesBefore(other, move, hindrances))
  if (earlier)
    return `This move is never reached, as ${quoted(earlier.name)} above it is always chosen. Put it first, or give that one a "when" or a cooldown.`
  const own = above?.find((other) => alwaysComesBefore(other, move, hindrances))
  if (own)
    return `This move is never reached, as a fighter tries its own moves first, and ${quoted(own.name)} is always chosen. Give that one a "when" or a cooldown.`
  for (const [name, formula] of move.cost ?? []) {
    // A tactic that asks after a supply is waiting for some.
    if (namesIn(move.when.expr).has(`supplies.${name}`)) continue
    const cost = Math.floor(fixedValue(formula))
    const reason = cost > 0 ? shortfall?.(name, cost) : undefined
    if (!reason) continue
    return above || isBasic
      ? `No fighter that has this ${isBasic ? 'skill' : 'move'} can ever pay for it: it costs ${cost} ${name}.`
      : `This move can never be paid for: it costs ${cost} ${name}, and ${reason}.`
  }
  return null
}

/** By path. A move is idle only if it is so in each tier, and for each fighter that has it. */
function sharedFaults(
  lists: readonly MoveList[],
  hindrances: Hindrances,
): Map<string, { path: Path; fault: string }> {
  const faults = new Map<string, { path: Path; fault: string }>()
  const used = new Set<string>()
  for (const list of lists) {
    list.moves.forEach((_, index) => {
      const path = list.isBasic ? list.path : [...list.path, index]
      const key = path.join()
      const fault = used.has(key) ? null : faultOf(list, index, hindrances)
      if (fault !== null) return void faults.set(key, { path, fault })
      used.add(key)
      faults.delete(key)
    })
  }
  return faults
}

export function warnOfIdleMoves(context: Context, project: Project): void {
  const { log, written } = context
  const hindrances = {
    blocked: new Set(written.statuses?.flatMap(({ blocks = [] }) => blocks)),
    friendlyShots: project.rules.friendlyShots ?? false,
  }
  const replenished = new Set<string>()
  if (project.rules.counters.length > 0)
    visitFields(
      { ...log.doc, rules: context.rules as never },
      ({ key }) => key === 'change' || key === 'affects' || key === 'rest',
      (_, value) =>
        (typeof value === 'string' ? [value] : Object.keys(value ?? {})).forEach((name) =>
          replenished.add(name),
        ),
    )
  const [lent, own] = [lentMoveListsOf, moveListsOf].map((listsIn) =>
    sharedFaults(
      project.tiers.flatMap((tier) => listsIn(context, project, tier, replenished)),
      hindrances,
    ),
  )
  for (const { path, fault } of new Map([...lent, ...own]).values()) log.warn(path, fault)
}
