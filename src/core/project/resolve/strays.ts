/**
 * The first release kept any field that it did not know, with no effect, and battles have since given some of those
 * names a meaning. In a project that has no battles, such a field is a stray wherever it does not fit that meaning.
 */
import type { Path, Problem } from '../../problem'
import type { Json, ProjectDocument } from '../document'
import { valueAt } from '../edits'
import { childOf, isJsonObject, itemsOf } from '../json'
import { LISTS, type ListName } from '../lists'
import { mentionsOf } from '../mentions'
import { placeOf } from '../place'
import { textAt } from '../rows'
import { BUILT_IN_STATUSES } from '../schema/effects'
import { idsOf } from '../vocabulary'

export interface Stray {
  readonly path: Path
  /** Why it cannot be read as a part of a battle. */
  readonly fault: string
}

const BATTLE_LISTS: readonly ListName[] = [
  'heroes',
  'skills',
  'statuses',
  'parties',
  'encounters',
  'gauntlets',
]

const ROW = 'id name tier tags stats note formerIds perks moves'
const ATTACK = 'accuracy damage damageType minRange optimalRange maxRange shots clip'
const RATINGS = 'defense hitPenalty rating primeType primeRating weakType weakRating resist'

/** The fields that the first release knew, by the key that holds them. */
const FIRST_FIELDS = new Map(
  Object.entries({
    rules: `preset health slots constants stats rolls values outcomes damage ammoScore extras tooFarPenalty
      tooClosePenalty startDistance maxDistance maxTurns initiative tempo counters effects`,
    counters: 'start max absorbs',
    weapons: `${ROW} ${ATTACK} origin class caliber`,
    armor: `${ROW} ${RATINGS} origin class slot`,
    enemies: `${ROW} ${ATTACK} ${RATINGS} health hexes`,
    perks: `${ROW} text effects`,
    moves:
      'id name note when cooldown continues accuracy damage damageType shots minRange optimalRange text effects',
    effects: 'stat add on chance apply amount turns change by who cooldown copy',
  }).map(([holder, keys]) => [holder, keys.split(/\s+/)]),
)

/** The path up to its first field that the first release did not know. */
function laterField(path: Path): Path | null {
  for (let at = 0; ;) {
    const known = FIRST_FIELDS.get(path[at] as string)
    at += path[at] === 'rules' ? 1 : 2
    if (!known || at >= path.length) return null
    if (!known.includes(path[at] as string)) return path.slice(0, at + 1)
  }
}

const hasAny = (row: Json, keys: string): boolean =>
  keys.split(' ').some((key) => childOf(row, key) !== undefined)

function hasShapeOf(list: ListName, row: Json): boolean {
  const isSide = list === 'parties' || list === 'encounters' || list === 'gauntlets'
  return (
    textAt(row, 'id') !== null &&
    LISTS[list].schema.safeParse(row).success &&
    (!isSide || hasAny(row, 'members steps'))
  )
}

export function hasBattles(doc: ProjectDocument): boolean {
  const isUsed = (list: ListName): boolean => {
    const own = idsOf(doc, list).filter((id) => !LISTS[list].builtIn?.includes(id))
    return mentionsOf(doc, list, false).some(
      ({ name, path }) =>
        BATTLE_LISTS.includes(path[0] as ListName) || (list !== 'enemies' && own.includes(name)),
    )
  }
  return (
    BATTLE_LISTS.some((list) => doc[list] !== undefined) &&
    (itemsOf(doc.heroes).some(
      (row) => hasAny(row, 'health damage weapon moves') && hasShapeOf('heroes', row),
    ) ||
      (['heroes', 'enemies', 'skills', 'statuses', 'encounters'] as const).some(isUsed))
  )
}

/** Those that would change results without any error. */
export function quietStrays(doc: ProjectDocument): Stray[] {
  const strays: Stray[] = []
  itemsOf(doc.enemies).forEach((row, index) => {
    if (typeof childOf(row, 'weapon') === 'string' && hasAny(row, 'damage'))
      strays.push({
        path: ['enemies', index, 'weapon'],
        fault: 'This enemy has a damage of its own. Remove that to have it fight with the weapon.',
      })
  })
  const onlyDescribes = (row: Json): boolean =>
    BUILT_IN_STATUSES.some((id) => id === textAt(row, 'id')) &&
    !hasAny(row, 'skips effects stats boost blocks confuses rates')
  const index = itemsOf(doc.statuses).findIndex(onlyDescribes)
  if (index >= 0)
    strays.push({
      path: ['statuses'],
      fault: `Row ${index + 1} would put a status that does nothing in the place of a built-in one. Give it effects, or another id.`,
    })
  return strays.length > 0 && hasBattles(doc) ? [] : strays
}

export function faultyStrays(doc: ProjectDocument, errors: readonly Problem[]): Stray[] {
  const isOtherShape = (list: ListName): boolean =>
    !Array.isArray(doc[list]) || !itemsOf(doc[list]).every((row) => hasShapeOf(list, row))
  const strays = new Map<string, Stray>()
  const others = errors.length === 0 ? [] : BATTLE_LISTS.filter(isOtherShape)
  for (const { path, list, row, field, message } of errors) {
    const isOfList = others.includes(list as ListName)
    const stray = isOfList ? [list!] : laterField(path)
    if (!stray || valueAt(doc, stray) === undefined || strays.has(stray.join())) continue
    const where = isOfList && row ? `Row ${row}${field ? `, ${field}` : ''}: ` : ''
    strays.set(stray.join(), { path: stray, fault: where + message })
  }
  return strays.size > 0 && hasBattles(doc) ? [] : [...strays.values()]
}

export function withoutStrays(doc: ProjectDocument, strays: readonly Stray[]): ProjectDocument {
  if (strays.length === 0) return doc
  const copy = structuredClone(doc)
  for (const { path } of strays) {
    const holder = valueAt(copy, path.slice(0, -1))
    if (isJsonObject(holder)) Reflect.deleteProperty(holder, path.at(-1)!)
  }
  return copy
}

export function strayWarning(doc: ProjectDocument, { path, fault }: Stray): Problem {
  return {
    ...placeOf(doc, path),
    severity: 'warning',
    message: `This is kept, but has no effect as it stands. ${fault}`,
  }
}
