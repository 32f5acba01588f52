/** The battle on which a finding about a skill opens its what-if. */
import type { Workplace } from '../../../boards/solving'
import type { LeadMeasure } from '../../../lead-measures'
import { unlessFaultyAsync } from '../../../problem'
import type { Game } from '../../changed-game'
import { suspectsOf } from '../../numbers/suspects'
import { roughly } from '../../rough'
import { Trials } from '../../trials'
import type { Finding } from '../finding'
import { ROUGH, type Probe } from './probe'

const MOST_TRIED = 12

/**
 * The finding, shown in the battle that moves most over the usual range of the skill's first number.
 * Leaving the skill out would not tell: the next tactic may do as well.
 */
export async function whereItTells(
  game: Game,
  finding: Finding,
  probes: readonly Probe[],
  measure: LeadMeasure,
  at: Workplace,
): Promise<Finding> {
  const span = suspectsOf(game.document, finding.suspects).at(0)
  if (!span) return finding
  const lopsidedness = ({ whole }: Probe): number => Math.abs(whole[measure]!.value - 0.5)
  const cells = probes
    .filter(({ skills }) => skills.includes(finding.id))
    .sort((a, b) => lopsidedness(a) - lopsidedness(b))
    .slice(0, MOST_TRIED)
    .map(({ cell }) => cell)
  const trials = new Trials(game, [span.path], roughly(at, finding.board, ROUGH))
  const swings = await unlessFaultyAsync(async () => {
    const low = await trials.at([span.from]).measure(cells, { measure })
    const high = await trials.at([span.to]).measure(cells, { measure })
    return low.map((figure, index) => Math.abs(high[index]!.value - figure!.value))
  })
  return swings ? { ...finding, matchup: cells[swings.indexOf(Math.max(...swings))] } : finding
}
