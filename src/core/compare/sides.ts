/** Whose an item is, which decides whether a change that helps the player is a buff or a nerf of it. */
import { DEFAULT_BOARD } from '../boards/boards'
import type { BoardId } from '../boards/cell'
import { memoize } from '../memo'
import type { Place } from '../problem'
import type { ProjectDocument } from '../project/document'
import { fieldAt, isListName, LIST_NAMES, LISTS, type ListName } from '../project/fields'
import { hasTrait } from '../project/lists'
import { mentionsOf, type Mention } from '../project/mentions'
import { placeOf } from '../project/place'
import { usesOf } from '../project/references'
import { axisOf, type Axis } from './axes'
import { itemKey, type Item } from './diff'

export type Owner = 'player' | 'enemy' | 'both'

type Held = Pick<Item, 'list' | 'id'>

type Bringer = Held & { readonly holders: readonly Held[] }

/** Where a list's rows are brought into a fight. A row that only answers to one, as a cure does to a poison, is left out. */
export function holdingsOf(doc: ProjectDocument, list: ListName): Mention[] {
  return mentionsOf(doc, list, false).filter(({ path }) => !fieldAt(path)?.passive)
}

export function holderAt({ list = '', id }: Place): Held {
  return { list, id: id ?? null }
}

function holdersOf(doc: ProjectDocument, list: ListName, id: string): Held[] {
  const places =
    list === 'curves'
      ? usesOf(doc, list, id)
      : holdingsOf(doc, list)
          .filter(({ name }) => name === id)
          .map(({ path }) => placeOf(doc, path))
  return places.map(holderAt)
}

/** The item and all that bring it into a fight, directly or through one another, each with its own holders. */
export function bringersOf(item: Held, doc: ProjectDocument): Map<string, Bringer> {
  const withHolders = ({ list, id }: Held): Bringer => ({
    list,
    id,
    holders: id !== null && isListName(list) && hasTrait(list, 'carried') ? holdersOf(doc, list, id) : [],
  })
  const reached = new Map([[itemKey(item), withHolders(item)]])
  for (const { holders } of reached.values())
    for (const holder of holders) memoize(reached, itemKey(holder), () => withHolders(holder))
  return reached
}

export function ownerOf(item: Held, doc: ProjectDocument, boards: readonly BoardId[]): Owner {
  const axisIn = (list: string): Axis | undefined =>
    (boards.length > 0 ? boards : [DEFAULT_BOARD]).flatMap((board) => axisOf(board, list) ?? []).at(0)
  /** A party or an encounter has no side where only its members fight. */
  const isIdleGroup = (list: string): boolean =>
    isListName(list) &&
    LISTS[list].madeOf !== undefined &&
    !LIST_NAMES.some((other) => axisIn(other) && (other === list || LISTS[other].madeOf?.includes(list)))
  const owners = new Set<Owner>()
  for (const { list, holders } of bringersOf(item, doc).values()) {
    // What the rules hand out, such as the basic skill, everyone has. The hero that they name is the player.
    if (holders.some((holder) => holder.list === 'rules') && list !== 'curves' && list !== 'heroes')
      return 'both'
    const axis = axisIn(list)
    if (axis) owners.add(axis === 'row' ? 'player' : 'enemy')
    else if (holders.length === 0 && !isIdleGroup(list))
      owners.add(hasTrait(list, 'opponent') ? 'enemy' : 'player')
  }
  return owners.size > 1 ? 'both' : owners.has('enemy') ? 'enemy' : 'player'
}
