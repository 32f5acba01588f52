import { applyChanges } from '../../project/edits'
import { resolveProject } from '../../project/resolve'
import { namesOf } from '../../project/rows'
import { tierIn } from '../../project/tiers'
import { pairKey, pairsOf } from '../../boards/gear/plan'
import type { Pair, PairResult } from '../../boards/gear/detail'
import type { Game } from '../goals/plan'
import { rowPath } from '../numbers/catalog'
import { solveCached, type Workplace } from '../trials'
import type { Finding } from './finding'
import { points } from './rivalry'

/** A perk that moves no win rate by this much is worth nothing. */
const WORTH_SOMETHING = 0.005
const ERRORS_OF_NOISE = 3

/** Over the best armor, each set and each piece, since a perk may sit on gear that is never the best. */
function largestShift(before: PairResult, after: PairResult): number {
  const winsOf = ({ best, sets, pieces }: PairResult): number[] => [
    best.value,
    ...sets.map(({ value }) => value),
    ...pieces.map((piece) => piece.best),
  ]
  const now = winsOf(after)
  const noise = ERRORS_OF_NOISE * Math.hypot(before.best.standardError, after.best.standardError)
  return Math.max(0, Math.max(...winsOf(before).map((win, at) => Math.abs(win - now[at]))) - noise)
}

/** The most that it moves a win rate. It stops at the first matchup in which the perk counts. */
async function worthOf(
  game: Game,
  perk: string,
  pairs: readonly Pair[],
  { options, checkpoint }: Workplace,
): Promise<number> {
  const path = [...rowPath(game.document, 'perks', perk)!, 'effects']
  const { project: without } = resolveProject(applyChanges(game.document, [{ op: 'set', path, value: [] }]))
  let worth = 0
  for (const pair of pairs) {
    await checkpoint()
    if (pairKey(without, pair, options) === pairKey(game.project, pair, options)) continue
    const [before, after] = [game.project, without].map(
      (project) => solveCached(project, pair, options).result,
    )
    worth = Math.max(worth, largestShift(before, after))
    if (worth >= WORTH_SOMETHING) break
  }
  return worth
}

/** Each perk is switched off in turn. */
export async function perkFindings(game: Game, tier: number, workplace: Workplace): Promise<Finding[]> {
  const whole = tierIn(game.project, tier)
  const holders = [...whole.weapons, ...whole.armor, ...whole.enemies]
  const classes = [
    ...whole.weapons.flatMap((weapon) => whole.weaponClasses.get(weapon.class ?? '') ?? []),
    ...whole.armor.flatMap((piece) => whole.armorClasses.get(piece.class ?? '') ?? []),
  ]
  const held = new Set([...holders, ...classes].flatMap(({ perks }) => perks.map(({ id }) => id)))
  const findings: Finding[] = []
  for (const id of held) {
    const worth = await worthOf(game, id, pairsOf(whole), workplace)
    if (worth >= WORTH_SOMETHING) continue
    findings.push({
      kind: 'worthlessPerk',
      tier,
      list: 'perks',
      id,
      suspects: [{ list: 'perks', id, tier }],
      weight: -worth,
      title: `${namesOf(game.document)('perks', id)} is worth nothing`,
      detail: `Switching the perk off moves no win rate by as much as ${points(WORTH_SOMETHING)}.`,
    })
  }
  return findings
}
