/** The goals that ask for a choice of gear. The verdicts decide them; the leads only say how far off they are. */
import { ROUNDING } from '../../arithmetic'
import type { Thresholds } from '../../project/resolved'
import type { PairResult } from '../../boards/gear/detail'
import type { JudgedTier, Offender, Results, Verdict } from './outcome'
import type { Goal, GoalPlan } from './plan'

export type Gear = 'weapons' | 'armorClasses'

/** The item's best win chance in a pair, and the best without it. */
function withAndWithout(pair: PairResult, gear: Gear, id: string): [number, number] {
  if (gear === 'weapons') return pair.weapon === id ? [pair.best.value, 0] : [0, pair.best.value]
  const others = pair.sets.filter(({ armorClass }) => armorClass !== id).map(({ value }) => value)
  const own = pair.sets.find(({ armorClass }) => armorClass === id)
  return [own?.value ?? 0, Math.max(pair.bestMixed?.value ?? 0, ...others)]
}

/** Against each real-choice enemy, how far the item is ahead of the best of the rest. Rising. */
function leadsOf({ report, pairs }: JudgedTier, gear: Gear, id: string): number[] {
  const best = new Map(
    report.enemies.filter(({ realChoice }) => realChoice).map((enemy) => [enemy.id, [0, 0]]),
  )
  for (const pair of pairs) {
    const soFar = best.get(pair.enemy)
    if (soFar)
      best.set(
        pair.enemy,
        withAndWithout(pair, gear, id).map((win, side) => Math.max(win, soFar[side])),
      )
  }
  return [...best.values()].map(([own, rest]) => own - rest).sort((a, b) => a - b)
}

/** The least total change that brings `count` of these gaps to nothing. */
function costToClose(gaps: readonly number[], count: number): number {
  const smallest = gaps.toSorted((a, b) => a - b).slice(0, Math.max(1, count))
  return smallest.reduce((total, gap) => total + Math.max(0, gap), 0)
}

function shortfallOf(
  fault: Offender['fault'],
  gear: Gear,
  leads: readonly number[],
  limits: Thresholds,
): number {
  const { length } = leads
  const behind = (by: number): number[] => leads.map((lead) => -lead - by)
  /** How many enemies must be outside a count, for the count to stay under this share. */
  const outside = (share: number): number => length - Math.ceil(share * length - ROUNDING) + 1
  if (fault === 'dominant')
    return costToClose(
      leads.map((lead) => lead + limits.tolerance),
      outside(limits.dominant),
    )
  if (fault === 'neverBest') return costToClose(behind(limits.tolerance), 1)
  const toTheTop = costToClose(
    behind(limits.tolerance),
    Math.floor(limits.almostNever * length + ROUNDING) + 1,
  )
  if (gear === 'armorClasses') return toTheTop
  return Math.min(toTheTop, costToClose(behind(limits.farBehind), outside(limits.mostlyBehind)))
}

function offender(
  judged: JudgedTier,
  fault: Offender['fault'],
  gear: Gear,
  id: string,
  limits: Thresholds,
): Offender {
  const { report } = judged
  const amongBest = report[gear].find((item) => item.id === id)?.amongBest ?? 0
  return {
    tier: report.tier,
    fault,
    ...(gear === 'weapons' ? { weapon: id } : { armorClass: id }),
    value: amongBest / report.summary.realChoiceEnemies,
    shortfall: shortfallOf(fault, gear, leadsOf(judged, gear, id), limits),
  }
}

export function gearOf({ kind, among }: Goal): Gear[] {
  if (kind === 'everyWeaponAmongBest') return ['weapons']
  return among ? [among] : ['weapons', 'armorClasses']
}

export async function judgeVariety(plan: GoalPlan, results: Results, limits: Thresholds): Promise<Verdict> {
  const { goal, selections } = plan
  const offenders: Offender[] = []
  const bestSomewhere = new Set<string | undefined>()
  let [checked, unsolved] = [0, 0]
  for (const { tier, weapons, enemies } of selections) {
    const judged = await results.verdicts(tier)
    const picked = new Set(weapons)
    const solved = judged?.pairs.filter(({ weapon }) => picked.has(weapon)) ?? []
    unsolved += weapons.length * enemies.length - solved.length
    if (!judged) continue
    const { report } = judged
    for (const gear of gearOf(goal)) {
      const items = report[gear].filter(({ id }) => gear !== 'weapons' || weapons.includes(id))
      checked += items.length
      for (const { id, amongBest } of items) {
        if (goal.kind !== 'everyWeaponAmongBest') {
          const fault = goal.kind === 'noDominant' ? 'dominant' : 'almostNever'
          if (report.summary[fault][gear].includes(id))
            offenders.push(offender(judged, fault, gear, id, limits))
        } else if (amongBest > 0 || report.summary.realChoiceEnemies === 0) bestSomewhere.add(id)
        else offenders.push(offender(judged, 'neverBest', gear, id, limits))
      }
    }
  }
  return { checked, unsolved, offenders: offenders.filter(({ weapon }) => !bestSomewhere.has(weapon)) }
}
