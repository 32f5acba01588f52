import { InputError } from '../../problem'
import type { Cast, Party, Project, Row } from '../../project/resolved'
import { oneOf, quoted, Speller } from '../../project/spelling'

const SIDE_LISTS = ['parties', 'encounters', 'heroes', 'enemies', 'gauntlets'] as const
export type SideList = (typeof SIDE_LISTS)[number]

/** A row that can stand for one side of a battle. */
export interface Contender {
  readonly list: SideList
  readonly id: string
  /** Null where it is in every tier. */
  readonly tier: number | null
}

/** Looks up an id, or `LIST.ID`. */
export function findContender({ tiers }: Project, name: string): Contender {
  const rowsOf = (list: SideList): Row[] => tiers.flatMap((tier): readonly Row[] => tier[list])
  const lookUp = (list: SideList, id: string): Contender[] => {
    const homes = tiers.filter((tier) => tier[list].some((row) => row.id === id))
    return homes.length === 0 ? [] : [{ list, id, tier: homes.length === 1 ? homes[0].tier : null }]
  }
  const [named] = SIDE_LISTS.flatMap((list) =>
    name.startsWith(`${list}.`) ? lookUp(list, name.slice(list.length + 1)) : [],
  )
  const found = named ? [named] : SIDE_LISTS.flatMap((list) => lookUp(list, name))
  if (found.length === 1) return found[0]
  if (found.length > 1)
    throw new InputError(
      `Several lists have the id ${quoted(name)}. Write ${oneOf(found.map(({ list }) => `${list}.${name}`))}.`,
    )
  const advice = new Speller().advise(name, new Set(SIDE_LISTS.flatMap(rowsOf).map(({ id }) => id)), '')
  throw new InputError(
    `There is no party, encounter, hero, enemy or gauntlet ${quoted(name)}. ${advice}`.trim(),
  )
}

/** A lone hero or enemy is a party of one. */
export function partyOf(cast: Cast, { list, id, tier }: Contender): Party {
  if (list === 'gauntlets')
    throw new InputError(`The gauntlet ${quoted(id)} can only be fought against. Make it theirs.`)
  if (list === 'parties' || list === 'encounters') return cast.row(list, id)
  const members = [{ list, id, count: 1, back: 0, path: [list] }]
  return {
    id,
    name: cast.row(list, id).name,
    tags: [],
    stats: new Map(),
    tier,
    members,
    supplies: new Map(),
    terrain: null,
  }
}
