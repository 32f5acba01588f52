/** A supply goes by its item's name, so the project's stocks, tactics and goals follow an item that the game renames. */
import { asMember } from '../../formula/tokens'
import type { Json, JsonObject, ProjectDocument } from '../../project/document'
import { entriesOf, isJsonObject } from '../../project/json'
import { mentionsOf } from '../../project/mentions'
import { textAt } from '../../project/rows'
import type { HeldRow } from '../../tables/link'
import type { Rows } from './game-rows'

type Renames = ReadonlyMap<string, string>

const PREFIX = 'supplies.'
const IN_FORMULA = /\bsupplies\.(?:\[([^\].]+)\]|([\p{L}\p{M}\p{N}_]+))/gu

/** An item costs its supply, or requires it if it is not used up. */
function supplyOf({ list, row }: HeldRow): string | undefined {
  if (list !== 'skills' || !textAt(row, 'id')?.startsWith('item-')) return undefined
  const [asked] = [...(textAt(row, 'requires') ?? '').matchAll(IN_FORMULA)].map(
    ([, long, word]) => long || word,
  )
  return entriesOf(row.cost).at(0)?.[0] ?? asked
}

/** By old name. A name that the project has for another supply is not taken over. */
export function renamedSupplies(document: ProjectDocument, held: Rows, game: Rows): Renames {
  const renames = new Map<string, string>()
  for (const [key, row] of held) {
    const incoming = game.get(key)
    const [before, after] = [supplyOf(row), incoming && supplyOf(incoming)]
    if (before !== undefined && after !== undefined && before !== after) renames.set(before, after)
  }
  if (renames.size === 0) return renames
  const taken = new Set(mentionsOf(document, 'supplies').map(({ name }) => name))
  for (;;) {
    const clash = [...renames].find(([, name]) => taken.has(name) && !renames.has(name))
    if (!clash) return renames
    renames.delete(clash[0])
  }
}

function renamed(value: Json, renames: Renames, field: string = ''): Json {
  if (Array.isArray(value)) return value.map((item) => renamed(item, renames, field))
  if (isJsonObject(value)) {
    const isBySupply = field === 'supplies' || field === 'cost'
    return Object.fromEntries(
      entriesOf(value).map(([key, inner]) => [
        (isBySupply && renames.get(key)) || key,
        renamed(inner, renames, key),
      ]),
    )
  }
  if (typeof value !== 'string' || field === 'note') return value
  if (field === 'measure' && value.startsWith(PREFIX)) {
    const name = value.slice(PREFIX.length)
    return PREFIX + (renames.get(name) ?? name)
  }
  return value.replace(IN_FORMULA, (whole, long: string | undefined, word: string) => {
    const name = renames.get(long ?? word)
    return name === undefined ? whole : PREFIX + asMember(name)
  })
}

export function withSuppliesRenamed(object: JsonObject, renames: Renames): JsonObject {
  return renames.size === 0 ? object : (renamed(object, renames) as JsonObject)
}
