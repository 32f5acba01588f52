/** Which lists and fields a game has a use for. The editors fold the rest away until they are asked for. */
import type { Path } from '../problem'
import type { ProjectDocument } from '../project/document'
import { valueAt } from '../project/edits'
import { fieldAt } from '../project/fields'
import { isListName, LISTS, type ListName } from '../project/lists'
import { rowsOf } from '../project/rows'

const words = (text: string): readonly string[] => text.split(' ')

const BATTLE_LISTS: readonly ListName[] = ['heroes', 'parties', 'encounters', 'gauntlets']

interface Habits {
  /** Shown even while empty. */
  readonly lists: readonly ListName[]
  /** The only fields of a move that show while empty. */
  readonly move: readonly string[]
  /** The fields of other rows that are hidden while empty. */
  readonly rare: readonly string[]
}

const DUELS: Habits = {
  lists: ['weapons', 'armor', 'enemies'],
  move: words('id name note when cooldown continues accuracy damage damageType shots minRange optimalRange'),
  rare: words('aim weapon statusResist resets'),
}

const PARTIES: Habits = {
  lists: ['heroes', 'enemies', 'parties', 'encounters', 'skills', 'statuses'],
  move: words('id name note targets cost damage power damageType shots cooldown level tags'),
  rare: words(
    'minRange optimalRange maxRange clip caliber hitPenalty primeType primeRating weakType weakRating formerIds',
  ),
}

/** Rare in every game. */
const FINE_POINTS = words(
  'rates damageRates statusRates extraTypes extraActions basicSkill unmodelled offhand maxLevel follows costRate certain',
)

const STATUS_FIELDS = words('id name note turns stacks skips blocks stats boost')

export function isPartyGame(doc: ProjectDocument): boolean {
  return BATTLE_LISTS.some((list) => rowsOf(doc, list).length > 0)
}

export function usesList(doc: ProjectDocument, list: ListName): boolean {
  return rowsOf(doc, list).length > 0 || (isPartyGame(doc) ? PARTIES : DUELS).lists.includes(list)
}

/** What the editors call a fighter's `moves`. Where there are skills, each says when to use one. */
export function movesLabel(doc: ProjectDocument): string {
  return usesList(doc, 'skills') ? 'Tactics' : 'Moves'
}

/** Whether the field `key` of the object at `owner` shows while it is empty. */
export function isUsualField(doc: ProjectDocument, owner: Path, key: string): boolean {
  const isParty = isPartyGame(doc)
  const { move, rare } = isParty ? PARTIES : DUELS
  const within = owner.at(-2)
  if (FINE_POINTS.includes(key)) return false
  if (within === 'skills') return PARTIES.move.includes(key)
  if (within === 'statuses') return STATUS_FIELDS.includes(key)
  if (within === 'moves') return valueAt(doc, [...owner, 'skill']) === undefined && move.includes(key)
  if (within === 'effects') {
    if (isParty || owner[0] === 'skills' || owner[0] === 'statuses') return true
    return key !== 'roll' && (key !== 'who' || valueAt(doc, [...owner, 'change']) !== undefined)
  }
  if (owner[0] === 'rules' && within !== 'counters') return true
  const referent = fieldAt([...owner, key])?.refersTo
  const hasTab = isListName(referent) && LISTS[referent].grid !== undefined
  const namesIdleList = isParty && hasTab && key !== 'tier' && !usesList(doc, referent)
  return !rare.includes(key) && !namesIdleList
}
