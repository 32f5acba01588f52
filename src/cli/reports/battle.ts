import type { BattleReport, FighterMeasures } from '../../core/combat/play/report'
import { isOutOfStock } from '../../core/combat/setup/stock'
import type { BattleSetup } from '../../core/combat/setup/types'
import { toFloat } from '../../core/formula/num'
import type { Json, ProjectDocument } from '../../core/project/document'
import { withCommas } from '../../core/project/limits'
import { aimWords } from '../../core/tactics/aims'
import type { PlacedTactics } from '../../core/tactics/play'
import { tacticSentences } from '../../core/tactics/sentence'
import { formatFixed, formatNumber, formatPercent } from '../../core/wording/numbers'
import { facts, table, type Column } from '../output/table'
import { printable } from '../output/text'

export function battleLines(setup: BattleSetup, report: BattleReport): string[] {
  const [[ours]] = setup.lineups
  const { tier, method, samples, battles } = report
  const levels = [...new Set(ours.fighters.map(({ level }) => formatNumber(toFloat(level))))]
  const how =
    method === 'exact' ? 'Solved exactly.' : `Sampled ${withCommas(samples)} times; ± is one standard error.`
  const cleared =
    battles &&
    table(battles, [
      { title: 'Battle', cell: ({ place }) => place, align: 'right' },
      { title: 'Cleared', cell: (battle) => chance(report, battle.cleared), align: 'right' },
    ])
  return [
    `${ours.name} against ${setup.name}, in tier ${tier} at level ${levels.join(', ')}`,
    how,
    ...(report.approximate.length > 0
      ? ['', 'Approximate, because:', ...report.approximate.map((reason) => `  ${printable(reason)}`)]
      : []),
    '',
    ...measureLines(setup, report),
    '',
    ...fighterLines(setup, report),
    ...(cleared ? ['', ...cleared] : []),
  ]
}

export function tacticsLines(
  { lineups }: BattleSetup,
  tactics: readonly PlacedTactics[],
  document: ProjectDocument,
): string[] {
  return [
    '',
    'The best tactics found. The figures come from battles that the search never saw, and perfect play may do better.',
    ...tactics.flatMap(({ place, moves, aim }) => [
      `${lineups[0][0].fighters[place - 1].name}${aim === undefined ? '' : ` aims at ${aimWords(aim as Json)}`}`,
      ...tacticSentences(moves as Json, document).map((sentence, index) => `  ${index + 1}. ${sentence}`),
      ...(moves.length === 0 ? ['  No moves of its own'] : []),
    ]),
  ].map(printable)
}

function chance({ method }: BattleReport, value: number): string {
  return formatPercent(value, method === 'exact' ? 2 : 1, method === 'sampled')
}

function measureLines({ isGauntlet, lineups }: BattleSetup, report: BattleReport): string[] {
  const errors = report.standardErrors
  const give = (text: string, error: string): string =>
    report.method === 'exact' ? text : `${text} ± ${error}`
  const points = (error: number): string => `${formatFixed(100 * error, 2)} pts`
  const odds = (key: 'win' | 'loss' | 'draw' | 'allStanding'): string =>
    give(chance(report, report[key]), points(errors[key]))
  const amount = (value: number, error: number): string =>
    give(formatFixed(value, 2), formatFixed(Math.max(0.01, error), 2))
  return facts([
    [isGauntlet ? 'Cleared' : 'Win', odds('win')],
    ['Loss', odds('loss')],
    ['Draw', odds('draw')],
    ['Win with nobody down', odds('allStanding')],
    [
      'Health left',
      give(formatPercent(report.healthLeft, 1, report.method === 'sampled'), points(errors.healthLeft)),
    ],
    [
      'Turns to win',
      report.turnsToWin === null ? 'no win to measure' : amount(report.turnsToWin, errors.turnsToWin!),
    ],
    ['Turns in all', `${report.draw > 0.5 ? 'over ' : ''}${amount(report.meanTurns, errors.meanTurns)}`],
    ...Object.entries(report.supplies)
      .filter(([name]) => lineups[0][0].supplies.get(name) !== 0)
      .map(([name, left]) => [`${name} left`, amount(left, errors.supplies[name])] as const),
  ])
}

function fighterLines(setup: BattleSetup, report: BattleReport): string[] {
  const { rules, lineups } = setup
  const sheetOf = ({ place }: FighterMeasures): (typeof lineups)[0][0]['fighters'][0] =>
    lineups[0][0].fighters[place - 1]
  const figure = (title: string, value: (fighter: FighterMeasures) => number): Column<FighterMeasures> => ({
    title,
    cell: (fighter) => formatFixed(value(fighter), 1),
    align: 'right',
  })
  const uses = (fighter: FighterMeasures): string =>
    Object.entries(fighter.uses)
      .flatMap(([id, times]) => {
        const { move } = sheetOf(fighter).moves.find((each) => (each.move.skill ?? each.move.id) === id)!
        return isOutOfStock(setup, move) ? [] : `${move.name} ${formatFixed(times, 1)}`
      })
      .join(', ')
  return table(report.fighters, [
    { title: 'Fighter', cell: (fighter) => sheetOf(fighter).name },
    { title: 'Standing', cell: ({ standing }) => chance(report, standing), align: 'right' },
    figure('Dealt', ({ dealt }) => dealt),
    figure('Taken', ({ taken }) => taken),
    ...rules.counters.map(({ name }) => figure(`${name} left`, ({ counters }) => counters[name])),
    ...(report.fighters.some((fighter) => uses(fighter) !== '') ? [{ title: 'Uses', cell: uses }] : []),
  ])
}
