/** Which paths of nested rows become columns: those that are saved, those asked for, and the plain ones. */
import type { ListName } from '../../project/fields'
import { looksNumeric } from '../cells/read-cell'
import { parsePath, pathText } from '../nested/path'
import type { SavedReading } from '../saved-reading'
import type { PathOffer, Sheet } from '../table'
import { fullName } from './aliases'
import { canHold, fieldNamed, isEssential, usualName, wholeFieldAt } from './path-names'
import type { ReadingChoices } from './reading-types'
import { headerRecogniser, sampleCells } from './recognise'

const PICKED_FIELDS = ['health', 'damage', 'rating', 'defense', 'accuracy', 'damageType']

/** `params.0` is `params[0]`. */
export function usualPath(text: string): string {
  const steps = parsePath(text)
  return steps ? pathText(steps) : text
}

export function withSavedPaths(sheet: Sheet, saved: SavedReading | undefined): Sheet {
  return withPaths(sheet, saved?.columns.map(({ header }) => header) ?? [])
}

/** Those that the user picks come last, so that picking one moves no other column. */
export function withAllPaths(
  sheet: Sheet,
  list: ListName,
  saved: SavedReading | undefined,
  choices: ReadingChoices,
): Sheet {
  if (!sheet.nested) return sheet
  const asked = [...(choices.columns ?? []), ...(choices.scales ?? [])].flatMap(({ column }) =>
    typeof column === 'string' && !/^(?:[A-Z]{1,2}|\d+)$/.test(column) ? column : [],
  )
  // A table that is linked already has had its paths picked.
  return withPaths(saved ? withSavedPaths(sheet, saved) : withPaths(sheet, plainPaths(sheet, list)), asked)
}

function withPaths(sheet: Sheet, paths: readonly string[]): Sheet {
  const known = new Set(sheet.keys?.map(fullName))
  const others = paths
    .filter((path) => !sheet.keys?.includes(path))
    .map(usualPath)
    .filter((path) => path.includes('[') || !known.has(fullName(path)))
  return sheet.nested && others.length > 0 ? sheet.nested.withPaths(others) : sheet
}

/** For each field of a fight that no column gives, the nearest path that is named after it. */
function plainPaths({ keys = [], rows, nested }: Sheet, list: ListName): string[] {
  const fieldAt = (path: string): string | undefined => fieldNamed(list, usualName(list, path) ?? '')
  const given = new Set(
    keys.flatMap((key, index) => {
      const field = fieldAt(key)
      // A folder may hold other things too, whose columns say nothing of the rest.
      const isCommon = !rows[0]?.file || rows.every(({ cells }) => cells[index])
      return field && isCommon && canHold(list, field, sampleCells(rows, index)) ? field : []
    }),
  )
  const offers = nested?.offers().filter(({ path }) => !keys.includes(path)) ?? []
  const topKey = (path: string): string => /^[^.[]*/.exec(path)?.[0] ?? ''
  const picked: string[] = []
  for (const field of PICKED_FIELDS.filter((each) => !given.has(each))) {
    const isNear = (path: string): boolean =>
      isEssential(list, field) ||
      fieldAt(topKey(path)) === field ||
      picked.some((other) => topKey(other) === topKey(path))
    const suits = ({ path, samples }: PathOffer): boolean =>
      fieldAt(path) === field &&
      isNear(path) &&
      samples.some((cell) => (field === 'damageType' ? cell.type === 'text' : looksNumeric(cell, 'damage')))
    const candidates = offers.filter(suits).sort((a, b) => b.share - a.share)
    const targetAt = ({ path }: PathOffer): string =>
      headerRecogniser(list)(usualName(list, path) ?? '')?.target ?? field
    const ends = ['damage.min', 'damage.max'].flatMap(
      (end) => candidates.find((offer) => targetAt(offer) === end) ?? [],
    )
    const whole = candidates.filter((offer) => !targetAt(offer).includes('.')).slice(0, 1)
    picked.push(...(ends.length === 2 ? ends : whole).map(({ path }) => path))
  }
  // The other numbers of a block of stats in another file belong to the row just as much.
  const block = picked
    .find((path) => fieldAt(path) === 'health' && !path.includes('['))
    ?.replace(/[^.]*$/, '')
  const beside = offers.filter(
    ({ path, samples }) =>
      block &&
      path.startsWith(block) &&
      /^[^.[]+$/.test(path.slice(block.length)) &&
      samples[0]?.type === 'number',
  )
  const wholes = keys.flatMap((key) => wholeFieldAt(list, key) ?? [])
  return [...picked, ...beside.map(({ path }) => path), ...wholes]
}
