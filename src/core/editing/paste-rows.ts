/** Which row each line of a pasted block is about, where the block says so. */
import { memoize } from '../memo'
import { InputError } from '../problem'
import type { Json } from '../project/document'
import { childOf } from '../project/json'
import { writtenTier } from '../project/placement'
import { formerIdsOf, idKeyOf, rowId, rowName } from '../project/rows'
import { slug } from '../project/slug'
import { quoted } from '../project/spelling'
import type { Block } from './clipboard'
import type { Column } from './column'
import type { Sheet } from './sheet'
import { foldName } from './typed-names'

type Columns = readonly (Column | null)[]

function positionsBy<Item>(items: readonly Item[], keysOf: (item: Item) => string[]): Map<string, number[]> {
  const positions = new Map<string, number[]>()
  items.forEach((item, at) => keysOf(item).forEach((key) => memoize(positions, key, () => []).push(at)))
  return positions
}

export function namesRows(columns: Columns, { list }: Sheet): boolean {
  return columns.some((column) => column?.key === 'name' || column?.key === idKeyOf(list))
}

/** True where lines without a header would give the rows under them the names of other rows. */
export function wouldSwapNames(
  rows: readonly Json[],
  sheet: Sheet,
  lines: Block,
  columns: Columns,
  under: readonly number[],
): boolean {
  const used = columns.slice(0, lines[0].length)
  const at = used.findIndex((column) => column?.key === 'name')
  if (at < 0 || used.length < 2 || used.some((column) => column?.key === idKeyOf(sheet.list))) return false
  const names = rows.map((row) => foldName(rowName(row, sheet.list)))
  const known = new Set(names)
  const pasted = lines.map((line) => foldName(line[at] ?? ''))
  return (
    new Set(pasted).size > 1 &&
    pasted.some((name, line) => line < under.length && name !== names[under[line]] && known.has(name))
  )
}

/**
 * The position of each line's row, by its id or else its name; undefined for a row that is new. A tier tells
 * namesakes apart. Throws where a line could mean several rows, or several lines one row.
 */
export function rowsMeant(
  rows: readonly Json[],
  sheet: Sheet,
  lines: Block,
  columns: Columns,
): (number | undefined)[] {
  const { list } = sheet
  const reader = (key: string): ((line: readonly string[]) => string) => {
    const at = columns.findIndex((column) => column?.key === key)
    return (line) => line[at]?.trim() ?? ''
  }
  const [idIn, nameIn, tierIn] = [idKeyOf(list), 'name', 'tier'].map(reader)
  const byId = positionsBy(rows, (row) => [rowId(row, list)])
  const byFormerId = positionsBy(rows, formerIdsOf)
  const byName = positionsBy(rows, (row) => [foldName(rowName(row, list))])
  const linesByName = positionsBy(lines, (line) => [foldName(nameIn(line))])

  function candidates(line: readonly string[]): number[] {
    const [id, name, tier] = [idIn(line), foldName(nameIn(line)), tierIn(line).toLowerCase()]
    if (id) return byId.get(id) ?? byFormerId.get(id) ?? []
    if (!name) return []
    const named = byName.get(name) ?? byId.get(slug(name))?.filter((row) => !childOf(rows[row], 'name')) ?? []
    const hasNamesakes = named.length > 1 || linesByName.get(name)!.length > 1
    const spelled = named.filter((row) => rowName(rows[row], list) === nameIn(line))
    if (hasNamesakes && tier)
      return named.filter((row) => String(writtenTier(rows[row], list) ?? 'all') === tier)
    return spelled.length > 0 ? spelled : named
  }

  const taken = new Set<number>()
  return lines.map((line) => {
    const found = candidates(line)
    const [row] = found
    if (found.length > 1 || taken.has(row)) {
      const doubt = found.length > 1 ? `${found.length} ${sheet.plural} are` : 'Several pasted lines are'
      throw new InputError(
        `${doubt} called ${quoted(idIn(line) || nameIn(line))}, so nothing was pasted. Add a Tier or an Id column that tells them apart.`,
      )
    }
    if (found.length === 1) taken.add(row)
    return found.at(0)
  })
}
