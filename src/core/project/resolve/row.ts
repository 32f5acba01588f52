/** What every row has, and the perks that several kinds of row hold. */
import type { Num } from '../../formula/num'
import type { Path } from '../../problem'
import type { Perk, Row } from '../resolved'
import type { Numeric } from '../schema'
import { quoted } from '../spelling'
import { RESERVED_STATS } from '../vocabulary'
import { CellScope } from './cell-scope'
import type { Context } from './context'
import { resolveEffects } from './effects'
import { Reader } from './reader'

export interface WrittenBasics {
  id?: string
  name?: string
  tags?: string[]
  stats?: Record<string, Numeric>
  unmodelled?: string[]
}

export type Perks = ReadonlyMap<string, Perk>

export function rowReader<Data extends WrittenBasics>(
  context: Context,
  row: Data,
  path: Path,
  level?: Num,
): Reader<Data> {
  return new Reader(row, path, new CellScope(context, 'row', level, path, row.stats))
}

export function checkStatName({ log, names }: Context, name: string, path: Path): void {
  if (names.isCustomStat(name)) return
  const holder = RESERVED_STATS.has(name) ? 'built in' : 'a counter'
  log.error(path, `${quoted(name)} is ${holder}, so a custom stat cannot have that name. Choose another.`)
}

export function resolveBasics(row: Reader<WrittenBasics>): Row {
  const { id = '', tags = [], unmodelled } = row.data
  const stats = new Map<string, Num>()
  for (const name of Object.keys(row.data.stats ?? {})) {
    checkStatName(row.context, name, row.pathTo('stats', name))
    stats.set(name, row.cells.stat(name))
  }
  return { id, name: row.word('name') ?? id, tags, stats, ...(unmodelled && { unmodelled }) }
}

/** The sound perks, by id. */
export function resolvePerks(context: Context, level: Num): Perks {
  const perks = new Map<string, Perk>()
  context.written.perks?.forEach((written, order) => {
    const row = rowReader(context, written, ['perks', order], level)
    const { text = '' } = written
    const perk = { ...resolveBasics(row), text, order, effects: resolveEffects(row.withText(text), 'perk') }
    if (!context.log.hasFailed('perks', order)) perks.set(perk.id, perk)
  })
  return perks
}

/** Follows one reference to a perk. Empty where it leads to none that can be used. */
export function perkAt(context: Context, perks: Perks, id: string, path: Path): Perk[] {
  context.ids.dependOn('perks', id, path)
  const perk = perks.get(id)
  if (path[0] !== 'enemies' && perk?.effects.some(({ kind }) => kind === 'copy')) {
    context.log.error(
      path,
      `The perk ${quoted(id)} copies from the player, so only an enemy can have it. Take it off this row.`,
    )
  }
  return perk ? [perk] : []
}
