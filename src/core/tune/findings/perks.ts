import { differenceOf } from '../../estimates'
import { applyChanges } from '../../project/edits'
import { resolveProject } from '../../project/resolve'
import { namesOf } from '../../project/rows'
import { boardOf } from '../../boards/boards'
import { cellsOf, type BoardTier, type Cell, type CellResult } from '../../boards/cell'
import { shown } from '../../boards/contest'
import { gridOf, keyOf, participantsOf, solveCell, type Workplace } from '../../boards/solving'
import type { Measure } from '../../measures'
import { measureName } from '../../wording/figures'
import type { Game } from '../changed-game'
import { rowPath } from '../numbers/catalog'
import { about, type Finding } from './finding'
import { points } from './rivalry'

/** A perk that moves no figure by this much is worth nothing. */
const WORTH_SOMETHING = 0.005
const ERRORS_OF_NOISE = 3

/** Over the cell's own figure and that of each item in it, since a perk may sit on one that is never the best. */
function largestShift(before: CellResult, after: CellResult, measure: Measure): number {
  const { choices = [], picks } = boardOf(before.board)
  const [was, now] = [before, after].map((result) => [
    shown(result, measure),
    ...[...choices, picks].flatMap((items) => items?.entries(result, measure) ?? []),
  ])
  const noise = ERRORS_OF_NOISE * differenceOf(shown(before, measure), shown(after, measure)).standardError
  return Math.max(0, Math.max(...was.map(({ value }, at) => Math.abs(value - now[at].value))) - noise)
}

/** The most that it moves a figure. It stops at the first matchup in which the perk counts. */
async function worthOf(
  game: Game,
  perk: string,
  cells: readonly Cell[],
  measure: Measure,
  { options, checkpoint }: Workplace,
): Promise<number> {
  const path = [...rowPath(game.document, 'perks', perk)!, 'effects']
  const { project: without } = resolveProject(applyChanges(game.document, [{ op: 'set', path, value: [] }]))
  let worth = 0
  for (const cell of cells) {
    await checkpoint()
    if (keyOf(without, cell, options) === keyOf(game.project, cell, options)) continue
    const [before, after] = [game.project, without].map((project) => solveCell(project, cell, options).result)
    worth = Math.max(worth, largestShift(before, after, measure))
    if (worth >= WORTH_SOMETHING) break
  }
  return worth
}

/** Each perk is switched off in turn. */
export async function perkFindings(
  game: Game,
  where: BoardTier,
  workplace: Workplace,
  measure: Measure = 'win',
): Promise<Finding[]> {
  const grid = gridOf(game.project, where)
  const { broadestVariant, usualVariant } = boardOf(where.board)
  const items = participantsOf(game.project, grid, broadestVariant ?? usualVariant)
  const findings: Finding[] = []
  for (const { list, id } of items.filter((item) => item.list === 'perks')) {
    const worth = await worthOf(game, id, cellsOf(grid), measure, workplace)
    if (worth >= WORTH_SOMETHING) continue
    findings.push({
      ...about(where, { list, id }),
      kind: 'worthlessPerk',
      weight: -worth,
      title: `${namesOf(game.document)('perks', id)} is worth nothing`,
      detail: `Switching the perk off moves no ${measureName(measure)} by as much as ${points(WORTH_SOMETHING)}.`,
    })
  }
  return findings
}
