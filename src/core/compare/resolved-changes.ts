/** The numbers that moved although nobody typed in their cells, because a formula gives them. */
import type { Path } from '../problem'
import { formulaValues } from '../project/cell-values'
import type { Json, ProjectDocument } from '../project/document'
import { valueAt } from '../project/edits'
import { fieldAt } from '../project/fields'
import { namesOf } from '../project/rows'
import { addressOf, addressText, type Address } from './address'
import { moveTo } from './apply'
import { itemKey, type DataChange, type Diff, type Item } from './diff'
import { fieldLabel, listLabel, valueText } from './wording'

export interface ResolvedChange extends Item {
  readonly field: string
  readonly label: string
  readonly before: Json
  readonly after: Json
  readonly beforeText: string
  readonly afterText: string
  /** The keys of the changes behind it: its own cell's, or those of constants, curves, levels and stats. */
  readonly causes: readonly string[]
}

interface FormulaField {
  readonly address: Address
  readonly path: Path
  readonly value: Json
}

/** Each one costs a reading of the whole project. */
const MAX_CAUSES_TRACED = 40

function formulaCells(doc: ProjectDocument): Map<string, FormulaField> {
  return new Map(
    Array.from(formulaValues(doc), ([text, value]) => {
      const path = JSON.parse(text) as Path
      const address = addressOf(doc, path)
      return [JSON.stringify(address), { address, path, value }]
    }),
  )
}

function isShared({ list, address, field, kind }: DataChange): boolean {
  if (list === 'rules') return address[1] === 'constants' || address[1] === 'preset'
  return kind === 'changed' && (list === 'curves' || (list === 'tiers' && field === 'level'))
}

/** Reads both versions in full, and so belongs in a worker. */
export function resolvedChanges(diff: Diff): ResolvedChange[] {
  const felt = diff.changes.filter(({ cosmetic }) => !cosmetic)
  if (felt.length === 0) return []
  const [was, now] = [formulaCells(diff.before), formulaCells(diff.after)]
  const typed = new Map(felt.map((change) => [change.key, change]))
  const nameOf = namesOf(diff.after, diff.before)
  const withoutEach = (now.size > 0 ? felt.filter(isShared) : [])
    .slice(0, MAX_CAUSES_TRACED)
    .map(
      (change) => [change.key, formulaCells(moveTo(diff.after, diff, 'before', [change]).document)] as const,
    )

  return [...new Map([...was, ...now])].flatMap(([key, { address, path }]): ResolvedChange[] => {
    const own = typed.get(key)
    const [before, after] = [was.get(key)?.value ?? own?.before, now.get(key)?.value ?? own?.after]
    if (before === undefined || after === undefined || before === after) return []
    const [list, row] = [address[0] as string, address[1]]
    const id = typeof row === 'object' ? row.id : null
    const depth = id === null ? 1 : 2
    const steps = address.slice(depth)
    const fields = steps.flatMap((_, at) => (at % 2 ? [] : (fieldAt(path.slice(0, depth + at + 1)) ?? [])))
    const shared = withoutEach.filter(([, cells]) => (cells.get(key)?.value ?? after) !== after)
    const inRow = felt.filter(
      (change) =>
        itemKey(change) === itemKey({ list, id }) && /^(tier|origin|stats\..*)$/.test(change.field ?? ''),
    )
    const causes = new Set([...(own ? [key] : []), ...shared.map(([cause]) => cause)])
    return [
      {
        list,
        id,
        name: id === null ? listLabel(list) : nameOf(list, id),
        field: addressText(steps),
        label: fieldLabel(
          steps,
          fields,
          valueAt(now.has(key) ? diff.after : diff.before, path.slice(0, depth)),
          nameOf,
        ),
        before,
        after,
        beforeText: valueText(before, fields.at(-1), nameOf),
        afterText: valueText(after, fields.at(-1), nameOf),
        causes: causes.size > 0 ? [...causes] : inRow.map((change) => change.key),
      },
    ]
  })
}
