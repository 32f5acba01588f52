import { DEFAULT_BOARD } from '../../core/boards/boards'
import { matchupName } from '../../core/boards/sentences'
import { measureInfo } from '../../core/measures'
import { measureName } from '../../core/wording/figures'
import { formatCount, formatMeasureShift } from '../../core/wording/numbers'
import type { NameOf } from '../../core/project/rows'
import { RETEST_WORDS, type Proposal, figureText } from '../../core/tune/search/proposal'
import { facts } from '../output/table'

export function proposalJson(proposal: Proposal): object {
  const { measure, value, win, meetsAim, fixes, breaks, stillFailing, sideEffects } = proposal
  const changes = proposal.changes.map(({ text: _, ...change }) => change)
  const largest = sideEffects?.largest.map(({ board, tier, row, column, before, after, standardError }) =>
    board === DEFAULT_BOARD
      ? { tier, weapon: row, enemy: column, before, after }
      : { board, tier, row, column, before, after, standardError },
  )
  return {
    changes,
    win,
    measure,
    value,
    meetsAim,
    ...(proposal.retest && { retest: proposal.retest }),
    fixes,
    breaks,
    stillFailing,
    sideEffects: sideEffects && { ...sideEffects, largest },
  }
}

export function proposalLines(proposal: Proposal, position: number, nameOf: NameOf): string[] {
  const { changes, measure, value, fixes, breaks, stillFailing, sideEffects } = proposal
  const shifts = (sideEffects?.largest ?? []).map(
    ({ before, after, ...cell }) =>
      `${matchupName(cell, nameOf)}: ${figureText(proposal, measure, before)} → ${figureText(proposal, measure, after)} (${formatMeasureShift(measure, after - before)})`,
  )
  const goals = (ids: readonly string[]): string[] => ids.map((id) => nameOf('goals', id))
  const sections: [string, string[]][] = [
    [
      'Changes',
      changes.length > 0
        ? changes.map(({ text }) => `${text.name}: ${text.before} → ${text.after}`)
        : ['none'],
    ],
    [measureInfo(measure).label, value === null ? [] : [figureText(proposal, measure, value)]],
    ['Retest', proposal.retest ? [RETEST_WORDS[proposal.retest]] : []],
    ['Fixes', goals(fixes)],
    ['Breaks', goals(breaks)],
    ['Still failing', goals(stillFailing)],
    [
      'Side effects',
      sideEffects?.moved
        ? [
            `${formatCount(sideEffects.moved, 'matchup')} moved in ${measureName(measure)}, most of all:`,
            ...shifts,
          ]
        : [`none in ${measureName(measure)}`],
    ],
  ]
  const rows = sections.flatMap(([label, lines]) =>
    lines.map((line, at) => [at === 0 ? label : '', line] as const),
  )
  return ['', `Proposal ${position + 1}`, ...facts(rows).map((line) => `  ${line}`)]
}
