/** What a project keeps of each thing that it has imported: a table, or a whole game. */
import { z } from 'zod'
import type { Json, JsonObject } from '../project/document'
import { LIST_NAMES } from '../project/fields'
import { childOf, isJsonObject } from '../project/json'
import { linkFileSchema, parseEntry, parseMapping, tableKey, withMappings, type Mapping } from './mapping'

const rowSchema = z.custom<JsonObject>(isJsonObject, 'expected a row')

const heldRowSchema = z.object({
  list: z.enum([...LIST_NAMES, 'rules']),
  /** What the project and the game last agreed on. Each side's changes are measured from it. */
  row: rowSchema,
  /** The game's row after a write-back, where that moved more than was written, as it can a hero's tactics. */
  seen: rowSchema.optional(),
})

const gameLinkSchema = z.looseObject({
  game: z.literal('rpg-maker'),
  file: linkFileSchema,
  rows: z.array(heldRowSchema),
})

export type HeldRow = z.infer<typeof heldRowSchema>
/** A project has at most one, as the ids of two games would clash. `file` is the game's folder. */
export type GameLink = Pick<z.infer<typeof gameLinkSchema>, 'game' | 'file' | 'rows'>
export type Link = Mapping | GameLink

export function isGameLink(link: Link): link is GameLink {
  return !('list' in link)
}

export function isMapping(link: Link): link is Mapping {
  return !isGameLink(link)
}

export function linkKey(link: Link): string {
  return isGameLink(link) ? 'game' : tableKey(link)
}

export function heldKey({ list, row }: HeldRow): string {
  return `${list} ${typeof row.id === 'string' ? row.id : ''}`
}

/** `place` is where the entry is kept, for the complaint about a damaged one. */
export function parseLink(entry: Json, place: string): Link {
  if (childOf(entry, 'game') === undefined || childOf(entry, 'list') !== undefined)
    return parseMapping(entry, place)
  return parseEntry(gameLinkSchema, entry, place)
}

/** Each of `newer` takes the place of the link of its table or game. The game's comes first. */
export function withLinks(links: readonly Link[], newer: readonly Link[]): Link[] {
  const game = [...links, ...newer].findLast(isGameLink)
  return [...(game ? [game] : []), ...withMappings(links.filter(isMapping), newer.filter(isMapping))]
}
