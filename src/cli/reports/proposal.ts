import { formatCount, formatPercent, formatPoints } from '../../core/wording/numbers'
import type { NameOf } from '../../core/project/rows'
import type { Proposal } from '../../core/tune/search/proposal'
import { facts } from '../output/table'

export function proposalJson({
  changes,
  win,
  meetsAim,
  fixes,
  breaks,
  stillFailing,
  sideEffects,
}: Proposal): object {
  return {
    changes: changes.map(({ list, id, field, before, after }) => ({ list, id, field, before, after })),
    win,
    meetsAim,
    fixes,
    breaks,
    stillFailing,
    sideEffects,
  }
}

export function proposalLines(proposal: Proposal, position: number, nameOf: NameOf): string[] {
  const { changes, win, fixes, breaks, stillFailing, sideEffects } = proposal
  const shifts = (sideEffects?.largest ?? []).map(
    ({ weapon, enemy, before, after }) =>
      `${nameOf('weapons', weapon)} against ${nameOf('enemies', enemy)}: ${formatPercent(before)} → ${formatPercent(after)} (${formatPoints(after - before)})`,
  )
  const goals = (ids: readonly string[]): string[] => ids.map((id) => nameOf('goals', id))
  const sections: [string, string[]][] = [
    [
      'Changes',
      changes.length > 0
        ? changes.map(({ text }) => `${text.name}: ${text.before} → ${text.after}`)
        : ['none'],
    ],
    ['Win rate', win === null ? [] : [formatPercent(win)]],
    ['Fixes', goals(fixes)],
    ['Breaks', goals(breaks)],
    ['Still failing', goals(stillFailing)],
    [
      'Side effects',
      sideEffects?.moved
        ? [`${formatCount(sideEffects.moved, 'matchup')} moved, most of all:`, ...shifts]
        : ['none'],
    ],
  ]
  const rows = sections.flatMap(([label, lines]) =>
    lines.map((line, at) => [at === 0 ? label : '', line] as const),
  )
  return ['', `Proposal ${position + 1}`, ...facts(rows).map((line) => `  ${line}`)]
}
