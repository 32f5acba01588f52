/** Whose an item is, which decides whether a change that helps the player is a buff or a nerf of it. */
import { DEFAULT_BOARD } from '../boards/boards'
import type { BoardId } from '../boards/cell'
import type { ProjectDocument } from '../project/document'
import { fieldAt, isListName, type ListName } from '../project/fields'
import { hasTrait } from '../project/lists'
import { mentionsOf } from '../project/mentions'
import { placeOf } from '../project/place'
import { usesOf } from '../project/references'
import { axisOf } from './axes'
import { itemKey, type Item } from './diff'

export type Owner = 'player' | 'enemy' | 'both'

type Held = Pick<Item, 'list' | 'id'>

/** The rows that bring an item into a fight. One that only answers to it, as a cure does to a poison, is left out. */
function holdersOf(doc: ProjectDocument, list: ListName, id: string): Held[] {
  const places =
    list === 'curves'
      ? usesOf(doc, list, id)
      : mentionsOf(doc, list, false)
          .filter(({ name, path }) => name === id && !fieldAt(path)?.passive)
          .map(({ path }) => placeOf(doc, path))
  return places.map((place) => ({ list: place.list ?? '', id: place.id ?? null }))
}

export function ownerOf(item: Held, doc: ProjectDocument, boards: readonly BoardId[]): Owner {
  const owners = new Set<Owner>()
  const reached = new Map([[itemKey(item), item]])
  for (const { list, id } of reached.values()) {
    const axis = (boards.length > 0 ? boards : [DEFAULT_BOARD])
      .flatMap((board) => axisOf(board, list) ?? [])
      .at(0)
    const holders =
      id !== null && isListName(list) && hasTrait(list, 'carried') ? holdersOf(doc, list, id) : []
    for (const holder of holders) {
      // What the rules hand out, such as the basic skill, everyone has.
      if (holder.list === 'rules' && list !== 'curves') return 'both'
      reached.set(itemKey(holder), holder)
    }
    if (axis) owners.add(axis === 'row' ? 'player' : 'enemy')
    else if (holders.length === 0) owners.add(hasTrait(list, 'opponent') ? 'enemy' : 'player')
  }
  return owners.size > 1 ? 'both' : owners.has('enemy') ? 'enemy' : 'player'
}
