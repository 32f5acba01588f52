/** A balance pass as it is published: the two versions that `withoutItems` gives, solved. */
import { tierId, type BoardTier, type Cell, type CellResult } from '../boards/cell'
import { judge } from '../boards/judge'
import type { Verdicts } from '../boards/verdicts'
import { groupBy } from '../collections'
import { AXES, listOn } from '../compare/axes'
import { itemKey, type Diff, type Item } from '../compare/diff'
import type { Measure } from '../measures'
import { memoize } from '../memo'
import { childOf } from '../project/json'
import { keyedRows, namesOf, rowFinder, textAt } from '../project/rows'

export interface SolvedVersion {
  readonly label: string
  readonly results: readonly CellResult[]
  readonly verdicts: readonly Verdicts[]
}

/** All that patch notes and their charts are made from. */
export interface Pass {
  readonly diff: Diff
  /** Solved in the later version's ids. */
  readonly before: SolvedVersion
  readonly after: SolvedVersion
  /** One that the designer chose, which both versions' results must have. Default: each tier's lead measure. */
  readonly measure?: Measure
}

const isInShownTier = ({ tier }: BoardTier, unnamed: Diff['unnamed']): boolean =>
  !unnamed?.has(itemKey({ list: 'tiers', id: String(tier) }))

export function isShownCell(cell: Cell, unnamed: Diff['unnamed']): boolean {
  return (
    isInShownTier(cell, unnamed) &&
    AXES.every((axis) => !unnamed?.has(itemKey({ list: listOn(cell.board, axis), id: cell[axis] })))
  )
}

/** Without the matchups of hidden rows that had to stay in the game, such as an encounter that a gauntlet has. */
export function withoutUnnamed(pass: Pass): Pass {
  const { unnamed } = pass.diff
  if (!unnamed) return pass
  const shown = (version: SolvedVersion): SolvedVersion => {
    const results = version.results.filter((cell) => isShownCell(cell, unnamed))
    const byTier = groupBy(results, tierId)
    const verdicts = version.verdicts
      .filter((tier) => isInShownTier(tier, unnamed))
      .map((tier) => judge(tier, byTier.get(tierId(tier)) ?? [], tier.thresholds))
    return { ...version, results, verdicts }
  }
  return { ...pass, before: shown(pass.before), after: shown(pass.after) }
}

/** An item's name, with its tier where another in its list has the same name. */
export function fullNames({ before, after }: Diff): (item: Item) => string {
  const nameOf = namesOf(after, before)
  const rowOf = rowFinder(after, before)
  const byName = new Map<string, Map<string, string[]>>()
  const idsIn = (list: string): Set<string> =>
    new Set([before, after].flatMap((doc) => [...keyedRows(childOf(doc, list), 'id').keys()]))
  return ({ list, id, name }) => {
    const namesakes =
      memoize(byName, list, () => groupBy(idsIn(list), (each) => nameOf(list, each))).get(name) ?? []
    const tier = id !== null && namesakes.length > 1 ? textAt(rowOf(list, id), 'tier') : null
    return tier === null ? name : `${name} (${nameOf('tiers', tier)})`
  }
}
