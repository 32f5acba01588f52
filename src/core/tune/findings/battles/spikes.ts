/** The battle that is far harder than the rest of its tier. */
import { mean } from '../../../arithmetic'
import { requestOf } from '../../../boards/battles/solver'
import { boardOf } from '../../../boards/boards'
import { hasCell } from '../../../boards/cell'
import type { Workplace } from '../../../boards/solving'
import { EVEN, levelNeeded } from '../../../explain/battle/level'
import { formatFigure } from '../../../wording/figures'
import { formatNumber, formatPercent } from '../../../wording/numbers'
import type { Game } from '../../changed-game'
import { planGoals, type GoalPlan } from '../../goals/plan'
import { about, type Finding } from '../finding'
import type { Probe } from './probe'
import type { Inquest } from './skills'

/** How far a column's mean win rate must be below that of most others. Where many are hard, none is a spike. */
const DROP = 0.35
const MOST = 0.75
const LEAST_OTHERS = 2

const winOf = ({ whole }: Probe): number => whole.win.value

/** A band on the win rate that it lies within says that it is meant to be this hard. */
function isMeant(goals: readonly GoalPlan[], probe: Probe): boolean {
  return goals.some(
    ({ goal: { kind, measure, play = 'written', min = 0, max = 1 }, selections }) =>
      kind === 'band' &&
      measure === 'win' &&
      play === 'written' &&
      max < 1 &&
      winOf(probe) >= min &&
      winOf(probe) <= max &&
      selections.some((grid) => hasCell(grid, probe.cell)),
  )
}

/** `columns` has the probes of each column. */
export async function spikes(
  game: Game,
  columns: readonly (readonly Probe[])[],
  { where, nameOf }: Inquest,
  at: Workplace,
): Promise<Finding[]> {
  if (columns.length <= LEAST_OTHERS) return []
  const meanWin = (column: readonly Probe[]): number => mean(column.map(winOf))
  const means = columns.map(meanWin).sort((a, b) => b - a)
  const usual = means[Math.floor((columns.length - 1) / 2)]
  const hardestOfMost = means[Math.round(MOST * (columns.length - 2))]
  const [{ goals }, board] = [planGoals(game), boardOf(where.board)]

  const findings: Finding[] = []
  for (const column of columns) {
    const drop = usual - meanWin(column)
    if (hardestOfMost - meanWin(column) < DROP || column.some((probe) => isMeant(goals, probe))) continue
    const probe = column.reduce((worst, next) => (winOf(next) < winOf(worst) ? next : worst))
    const { cell, whole } = probe
    const ofWorst =
      column.length > 1
        ? ` ${nameOf(board.rows, cell.row)} does worst, at ${formatFigure('win', whole.win, 0)}.`
        : ''
    const needed = winOf(probe) < EVEN ? await levelNeeded(game.project, requestOf(cell), at) : null
    const needs =
      needed?.even && needed.even > needed.now
        ? ` For an even fight ${nameOf(board.rows, cell.row)} needs level ${needed.even}, and has level ${formatNumber(needed.now)}.`
        : ''
    findings.push({
      ...about(where, { list: board.columns, id: cell.column }),
      kind: 'spike',
      title: `${nameOf(board.columns, cell.column)} is a difficulty spike`,
      detail: `It is won ${formatPercent(meanWin(column), 0, true)} of the time, where ${formatPercent(usual, 0, true)} is usual in this tier.${ofWorst}${needs}`,
      weight: drop,
      matchup: cell,
    })
  }
  return findings
}
