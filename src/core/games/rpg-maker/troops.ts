/** Who fights together: troops, the starting party, and each map's random encounters. */
import { unlessEmpty, wholeAt, within, type Draft } from '../origin'
import type { Context } from './context'
import type { Database, Entry, GameMap } from './database'
import { identityOf, joined, type Row } from './fighter-fields'
import { actorId, enemyId, mapId, troopId } from './names'
import { PARTY_SIZE } from './selection'

/** How many battles a walk across a map is taken to have. */
const BATTLES_ON_A_MAP = 5

/** Event commands that change no battle: text, comments, flow, pictures, the screen and sound. */
function isForShow(code: number): boolean {
  return (
    [0, 101, 105, 108, 111, 115, 118, 337, 401, 405, 408, 411, 412].includes(code) ||
    (code >= 221 && code <= 251) ||
    code === 283
  )
}

export function hasFighters({ members }: Entry<'Troops'>): boolean {
  return members.some(({ hidden }) => !hidden)
}

export function troopRow({ database }: Context, troop: Entry<'Troops'>): Row {
  const members: { enemy: string; count?: number }[] = []
  const reasons = new Set<string>()
  for (const { enemyId: id, hidden } of troop.members) {
    const last = members.at(-1)
    if (hidden)
      reasons.add(`The hidden ${database.Enemies.get(id)!.name || enemyId(id)} stays out of the battle.`)
    else if (last?.enemy === enemyId(id)) last.count = (last.count ?? 1) + 1
    else members.push({ enemy: enemyId(id) })
  }
  troop.pages?.forEach(({ conditions, list }, index) => {
    const canRun = Object.values(conditions).includes(true)
    if (canRun && !list.every(({ code }) => isForShow(code)))
      reasons.add(`The battle event on page ${index + 1} is not run.`)
  })
  return joined(identityOf(troopId(troop.id), troop), {
    tier: 'all',
    members,
    unmodelled: unlessEmpty([...reasons]),
  })
}

/** Events hand out the party's items, so it starts with none of each. */
export function partyRows({ database, names }: Context): Row[] {
  const { partyMembers } = database.system
  const members = [...(partyMembers.length > 0 ? new Set(partyMembers) : database.Actors.keys())]
    .slice(0, PARTY_SIZE)
    .map((id) => ({ hero: actorId(id) }))
  const unmodelled =
    partyMembers.length > 0
      ? undefined
      : ['The game starts with nobody in the party, so its first actors stand in.']
  const supplies = Object.fromEntries([...database.Items.keys()].map((id) => [names.supply(id), 0]))
  return [
    {
      id: 'starting-party',
      name: 'Starting party',
      tier: 'all',
      members,
      supplies: unlessEmpty(supplies),
      unmodelled,
    },
  ]
}

export function mapRows(database: Database, map: GameMap): Row[] {
  const weights = new Map<string, number>()
  const oneOf: Record<string, Draft[string]> = {}
  map.encounterList.forEach(({ troopId: id, weight }, index) => {
    if (weight <= 0 || !hasFighters(database.Troops.get(id)!)) return
    const earlier = weights.get(troopId(id))
    weights.set(troopId(id), (earlier ?? 0) + weight)
    oneOf[troopId(id)] = earlier
      ? earlier + weight
      : wholeAt(within(map.spot, 'encounterList', index, 'weight'), weight)
  })
  if (weights.size === 0) return []
  const regions = new Set(map.encounterList.map(({ regionSet = [] }) => regionSet.toSorted().join()))
  return [
    {
      ...identityOf(mapId(map.id), map),
      tier: 'all',
      steps: [{ oneOf, times: BATTLES_ON_A_MAP }],
      unmodelled:
        regions.size > 1 ? ['Encounters that belong to a region are met all over the map.'] : undefined,
    },
  ]
}
