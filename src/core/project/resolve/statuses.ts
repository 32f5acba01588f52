import { MAX_HEALTH } from '../rates'
import type { StatusRow } from '../resolved'
import type { WrittenRow } from '../schema'
import { resolveEffects } from './effects'
import { AT_LEAST_ONE, onlyWritten, type Reader } from './reader'
import { checkStatName } from './row'
import { resolveTraits } from './traits'

export function resolveStatus(plain: Reader<WrittenRow<'statuses'>>): StatusRow {
  const row = plain.withText(plain.data.text)
  const { context, data } = row
  const { id = '', timing = 'own', blocks = [], lasting = false, endsWithSource = false } = data
  for (const key of ['stats', 'boost'] as const)
    for (const name of Object.keys(data[key] ?? {}))
      if (name !== MAX_HEALTH) checkStatName(context, name, row.pathTo(key, name))
  return {
    id,
    name: row.word('name') ?? id,
    order: Number(row.path[1]),
    turns: row.roll('turns') ?? null,
    timing,
    stacks: row.whole('stacks', AT_LEAST_ONE) ?? 1,
    skips: row.formula('skips', 'effect'),
    blocks,
    stats: row.formulas('stats', 'level'),
    boost: row.formulas('boost', 'level'),
    effects: resolveEffects(row, 'status'),
    lasting,
    opposes: data.opposes ?? null,
    confuses: data.confuses ?? null,
    endsWithSource,
    ...resolveTraits(row),
    ...onlyWritten({
      restarts: data.restarts,
      endsWhen: row.optionalFormula('endsWhen', 'effect') ?? undefined,
      unmodelled: data.unmodelled,
    }),
  }
}
