/** Findings that restate the goals and the verdicts. */
import { boardOf } from '../../boards/boards'
import { tierId, type BoardTier } from '../../boards/cell'
import { countOf, drawsNote, subjectName } from '../../boards/sentences'
import { ITEM_VERDICTS, restsOnSamples, standingsOf, type Verdicts } from '../../boards/verdicts'
import { LISTS } from '../../project/fields'
import type { NameOf } from '../../project/rows'
import { measureName } from '../../wording/figures'
import { formatMeasure } from '../../wording/numbers'
import { offendingCell, shortfallOf, type GoalOutcome } from '../goals/outcome'
import { describeOffender, goalTitle } from '../goals/sentences'
import { about, type Finding } from './finding'

/** Less than this is too little to show in a percentage. */
const HOPELESS = 0.0005

export function goalFindings(outcomes: readonly GoalOutcome[], where: BoardTier, nameOf: NameOf): Finding[] {
  return outcomes.flatMap(({ goal, offenders: all }): Finding | [] => {
    const offenders = all.filter((offender) => tierId(offender) === tierId(where))
    if (offenders.length === 0) return []
    const others = offenders.length > 1 ? ` And ${offenders.length - 1} more.` : ''
    return {
      ...about(where, { list: 'goals', id: goal.id }),
      kind: 'failedGoal',
      title: `Not met: ${goalTitle(goal, nameOf)}`,
      detail: describeOffender(goal, offenders[0], nameOf) + others,
      weight: shortfallOf({ offenders }),
      suspects: offenders,
      matchup: offendingCell(offenders[0]),
    }
  })
}

export function standingFindings(verdicts: Verdicts, nameOf: NameOf): Finding[] {
  const [board, { standings, realChoices }] = [boardOf(verdicts.board), verdicts]
  const choices = `${countOf(board.columns, realChoices)} that ${realChoices === 1 ? 'offers' : 'offer'} a choice`
  return ITEM_VERDICTS.flatMap((kind) =>
    standings
      .filter((standing) => standing[kind])
      .map((standing): Finding => {
        const { amongBest, farBehind, inDoubt } = standing
        const behind = kind === 'almostNever' ? `, and far behind against ${farBehind}` : ''
        return {
          ...about(verdicts, standing),
          kind,
          title: `${subjectName(board, standing, 'bare', nameOf)} is ${kind === 'dominant' ? 'dominant' : 'almost never worth using'}`,
          detail: `Among the best by ${measureName(verdicts.measure)} against ${amongBest} of ${choices}${behind}.${drawsNote(standing)}${inDoubt ? ' Sampling error could change this.' : ''}`,
          weight: kind === 'dominant' ? amongBest : farBehind,
        }
      }),
  )
}

export function columnFindings(verdicts: Verdicts, nameOf: NameOf): Finding[] {
  const { board, tier, measure } = verdicts
  const { rows, columns } = boardOf(board)
  const [noun, hasRivals] = [LISTS[rows].singular, standingsOf(verdicts, rows).length > 1]
  return verdicts.columns.flatMap(({ id, best, bestRow: row, realChoice, obstacle, draws }): Finding | [] => {
    const [name, figure] = [nameOf(columns, id), formatMeasure(measure, best, 1, restsOnSamples(verdicts))]
    const does = measure === 'win' ? `wins ${figure} of the time` : `has ${figure} ${measureName(measure)}`
    const common = { ...about(verdicts, { list: columns, id }), matchup: { board, tier, row, column: id } }
    if (obstacle === 'draw') {
      const detail = `With ${countOf(rows, draws)} it is mostly a draw. Raise the turn limit to see who would win.`
      return {
        ...common,
        kind: 'drawn',
        title: `Fights with ${name} run out of turns`,
        detail,
        weight: draws,
      }
    }
    if (obstacle) {
      const title = obstacle === 'cost' ? `Beating ${name} leaves next to no health` : `Nothing beats ${name}`
      // Among rows that all lose, the best is merely the first.
      const isHopeless = obstacle === 'defeat' && best < HOPELESS
      const detail = isHopeless
        ? `No ${noun} stands a chance.`
        : `The best ${noun}, ${nameOf(rows, row)}, ${does}.`
      return { ...common, kind: 'unbeatable', title, detail, weight: -best }
    }
    if (realChoice || !hasRivals) return []
    const detail = `Every ${noun} does about as well as the best, which ${does}.`
    return { ...common, kind: 'noChoice', title: `${name} offers no choice of ${noun}`, detail, weight: best }
  })
}
