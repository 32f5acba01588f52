/** Findings that restate the goals and the verdicts. */
import { ROUNDING } from '../../arithmetic'
import { formatCount, formatPercent } from '../../wording/numbers'
import type { NameOf } from '../../project/rows'
import type { TierReport } from '../../boards/gear/detail'
import type { GoalOutcome } from '../goals/outcome'
import { describeOffender, goalTitle } from '../goals/sentences'
import { subjectOf } from '../numbers/suspects'
import type { Finding } from './finding'

export function goalFindings(outcomes: readonly GoalOutcome[], tier: number, nameOf: NameOf): Finding[] {
  return outcomes.flatMap(({ goal, offenders: all }): Finding[] => {
    const offenders = all.filter((offender) => offender.tier === tier)
    if (offenders.length === 0) return []
    const [worst] = offenders
    const { weapon, enemy } = worst
    const others = offenders.length > 1 ? ` And ${offenders.length - 1} more.` : ''
    return [
      {
        kind: 'failedGoal',
        tier,
        list: 'goals',
        id: goal.id,
        title: `Not met: ${goalTitle(goal, nameOf)}`,
        detail: describeOffender(goal, worst, nameOf) + others,
        weight: offenders.reduce((total, { shortfall }) => total + shortfall, 0),
        suspects: offenders.map(subjectOf),
        ...(weapon !== undefined && enemy !== undefined && { matchup: { tier, weapon, enemy } }),
      },
    ]
  })
}

export function gearFindings(report: TierReport, nameOf: NameOf): Finding[] {
  const { tier, summary } = report
  const choices = `${formatCount(summary.realChoiceEnemies, 'enemy that offers', 'enemies that offer')} a choice`
  return (['dominant', 'almostNever'] as const).flatMap((kind) =>
    (['weapons', 'armorClasses'] as const).flatMap((list) => {
      const listed = new Set(summary[kind][list])
      return report[list]
        .filter(({ id }) => listed.has(id))
        .map(({ id, amongBest, farBehind, inDoubt }): Finding => {
          const name = nameOf(list, id) + (list === 'weapons' ? '' : ' armor')
          const behind = kind === 'almostNever' ? `, and far behind against ${farBehind}` : ''
          return {
            kind,
            tier,
            list,
            id,
            suspects: [{ list, id, tier }],
            title: `${name} is ${kind === 'dominant' ? 'dominant' : 'almost never worth using'}`,
            detail: `Among the best against ${amongBest} of ${choices}${behind}.${inDoubt ? ' Sampling error could change this.' : ''}`,
            weight: kind === 'dominant' ? amongBest : farBehind,
          }
        })
    }),
  )
}

export function enemyFindings(report: TierReport, beatable: number, nameOf: NameOf): Finding[] {
  const { tier } = report
  return report.enemies.flatMap(({ id, best, bestWeapon: weapon, realChoice }): Finding[] => {
    const [name, win] = [nameOf('enemies', id), formatPercent(best)]
    const common = {
      tier,
      id,
      list: 'enemies',
      suspects: [{ list: 'enemies', id, tier }],
      matchup: { tier, weapon, enemy: id },
    } as const
    if (best <= beatable + ROUNDING) {
      // Among weapons that all lose, the best is merely the first.
      const detail =
        win === formatPercent(0)
          ? 'No weapon stands a chance.'
          : `The best weapon, ${nameOf('weapons', weapon)}, wins ${win} of the time.`
      return [{ ...common, kind: 'unbeatable', title: `Nothing beats ${name}`, detail, weight: -best }]
    }
    if (realChoice || report.weapons.length < 2) return []
    const detail = `Every weapon does about as well as the best, which wins ${win} of the time.`
    return [
      { ...common, kind: 'noChoice', title: `${name} offers no choice of weapon`, detail, weight: best },
    ]
  })
}
