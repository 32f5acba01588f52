/** The goals on verdicts, such as that nothing is dominant. An item's lead over its rivals gives its shortfall. */
import { ROUNDING, sumOf } from '../../arithmetic'
import type { Item } from '../../boards/board'
import { boardOf } from '../../boards/boards'
import type { CellResult } from '../../boards/cell'
import { shown } from '../../boards/contest'
import { standingsOf, type Judged, type Standing } from '../../boards/verdicts'
import type { Measure } from '../../measures'
import type { Thresholds } from '../../project/resolved'
import { listsJudged } from './goal'
import type { GoalCheck, Offender, Results } from './outcome'
import type { GoalPlan } from './plan'

type Fault = Offender['fault']

/** A cell's best figure with the item, and its best without. */
function withAndWithout(result: CellResult, { list, id }: Item, measure: Measure): [number, number] {
  const choice = boardOf(result.board).choices?.find((each) => each.list === list)
  const { value } = shown(result, measure)
  if (!choice) return result.row === id ? [value, 0] : [0, value]
  const entries = choice.entries(result, measure)
  const others = entries.flatMap((entry) => (entry.id === id ? [] : entry.value))
  const own = entries.find((entry) => entry.id === id)
  return [own?.value ?? 0, Math.max(choice.without(result, measure)?.value ?? 0, ...others)]
}

/** Against each real-choice column, how far the item is ahead of the best of the rest. */
function leadsOf({ verdicts, results }: Judged, item: Item): number[] {
  const best = new Map(verdicts.columns.filter(({ realChoice }) => realChoice).map(({ id }) => [id, [0, 0]]))
  for (const result of results) {
    const soFar = best.get(result.column)
    if (!soFar) continue
    withAndWithout(result, item, verdicts.measure).forEach(
      (value, side) => (soFar[side] = Math.max(value, soFar[side])),
    )
  }
  return [...best.values()].map(([own, rest]) => own - rest)
}

/** The least total change that brings `count` of these gaps to nothing. */
function costToClose(gaps: readonly number[], count: number): number {
  const smallest = gaps.toSorted((a, b) => a - b).slice(0, Math.max(1, count))
  return sumOf(smallest.map((gap) => Math.max(0, gap)))
}

function shortfallOf(fault: Fault, isRow: boolean, leads: readonly number[], limits: Thresholds): number {
  const { length } = leads
  const behind = (by: number): number[] => leads.map((lead) => -lead - by)
  /** How many columns must leave a count, for the count to stay under this share. */
  const outside = (share: number): number => length - Math.ceil(share * length - ROUNDING) + 1
  const [ahead, trailing] = [leads.map((lead) => lead + limits.tolerance), behind(limits.tolerance)]
  if (fault === 'dominant') return costToClose(ahead, outside(limits.dominant))
  if (fault === 'neverBest') return costToClose(trailing, 1)
  const toTheTop = costToClose(trailing, Math.floor(limits.almostNever * length + ROUNDING) + 1)
  if (!isRow) return toTheTop
  return Math.min(toTheTop, costToClose(behind(limits.farBehind), outside(limits.mostlyBehind)))
}

function offender(judged: Judged, fault: Fault, standing: Standing, limits: Thresholds): Offender {
  const [{ board, tier, realChoices, measure }, { list, id }] = [judged.verdicts, standing]
  const row = list === boardOf(board).rows ? id : undefined
  const shortfall = shortfallOf(fault, row !== undefined, leadsOf(judged, standing), limits)
  return { board, tier, list, id, row, fault, measure, value: standing.amongBest / realChoices, shortfall }
}

export async function judgeVariety(plan: GoalPlan, results: Results, limits: Thresholds): Promise<GoalCheck> {
  const { goal, selections } = plan
  const offenders: Offender[] = []
  const bestSomewhere = new Set<string>()
  let [checked, unsolved] = [0, 0]
  for (const grid of selections) {
    const judged = await results.verdicts(grid)
    const picked = new Set(grid.rows)
    const solved = judged?.results.filter(({ row }) => picked.has(row)) ?? []
    unsolved += grid.rows.length * grid.columns.length - solved.length
    if (!judged) continue
    for (const standing of listsJudged(goal).flatMap((list) => standingsOf(judged.verdicts, list))) {
      if (standing.list === boardOf(grid.board).rows && !picked.has(standing.id)) continue
      checked++
      if (goal.kind !== 'everyWeaponAmongBest') {
        const fault = goal.kind === 'noDominant' ? 'dominant' : 'almostNever'
        if (standing[fault]) offenders.push(offender(judged, fault, standing, limits))
      } else if (standing.amongBest > 0 || judged.verdicts.realChoices === 0) bestSomewhere.add(standing.id)
      else offenders.push(offender(judged, 'neverBest', standing, limits))
    }
  }
  return { checked, unsolved, offenders: offenders.filter(({ id }) => !bestSomewhere.has(id)) }
}
