/** A balance pass as it is published: the two versions that `withoutItems` gives, solved. */
import { tierId, type CellResult } from '../boards/cell'
import { judge } from '../boards/judge'
import type { Verdicts } from '../boards/verdicts'
import { AXES, listOn } from '../compare/axes'
import { itemKey, type Diff, type Item } from '../compare/diff'
import type { Measure } from '../measures'
import { memoize } from '../memo'
import type { Json } from '../project/document'
import { childOf } from '../project/json'
import { keyedRows, namesOf, textAt } from '../project/rows'

export interface SolvedVersion {
  readonly label: string
  readonly results: readonly CellResult[]
  readonly verdicts: readonly Verdicts[]
}

export interface Pass {
  readonly diff: Diff
  /** Solved in the later version's ids. */
  readonly before: SolvedVersion
  readonly after: SolvedVersion
  /** One that the designer chose, which both versions' results must have. Default: each tier's lead measure. */
  readonly measure?: Measure
}

/** Without the matchups of hidden rows that had to stay in the game, such as an encounter that a gauntlet has. */
export function withoutUnnamed(pass: Pass): Pass {
  const { unnamed } = pass.diff
  if (!unnamed) return pass
  const isShown = (cell: CellResult): boolean =>
    AXES.every((axis) => !unnamed.has(itemKey({ list: listOn(cell.board, axis), id: cell[axis] })))
  const shown = (version: SolvedVersion): SolvedVersion => {
    const results = version.results.filter(isShown)
    const verdicts = version.verdicts.map((tier) =>
      judge(
        tier,
        results.filter((result) => tierId(result) === tierId(tier)),
        tier.thresholds,
      ),
    )
    return { ...version, results, verdicts }
  }
  return { ...pass, before: shown(pass.before), after: shown(pass.after) }
}

/** An item's name, with its tier where another in its list has the same name. */
export function fullNames({ before, after }: Diff): (item: Item) => string {
  const nameOf = namesOf(after, before)
  const lists = new Map<string, { rows: Map<string, Json>; uses: Map<string, number> }>()
  const listOf = (list: string): NonNullable<ReturnType<typeof lists.get>> =>
    memoize(lists, list, () => {
      const rows = new Map([before, after].flatMap((doc) => [...keyedRows(childOf(doc, list), 'id')]))
      const uses = new Map<string, number>()
      for (const id of rows.keys()) uses.set(nameOf(list, id), (uses.get(nameOf(list, id)) ?? 0) + 1)
      return { rows, uses }
    })
  return ({ list, id, name }) => {
    const { rows, uses } = listOf(list)
    const tier = id !== null && (uses.get(name) ?? 0) > 1 ? textAt(rows.get(id), 'tier') : null
    return tier === null ? name : `${name} (${nameOf('tiers', tier)})`
  }
}
