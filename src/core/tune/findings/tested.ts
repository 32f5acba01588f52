/** The findings that take more solving than a sweep does. */
import { boardOf, boardsIn } from '../../boards/boards'
import type { BoardId, BoardTier } from '../../boards/cell'
import type { Workplace } from '../../boards/solving'
import type { LeadMeasure } from '../../lead-measures'
import { memoize } from '../../memo'
import { namesOf } from '../../project/rows'
import type { Game } from '../changed-game'
import { probesOf } from './battles/probe'
import { attackOnly, idleSkill, winsAlone, type Bare } from './battles/skills'
import { spikes } from './battles/spikes'
import { whereItTells } from './battles/telling'
import type { Finding } from './finding'
import { perkFindings } from './perks'

const hasSkills = (board: BoardId): boolean => boardOf(board).parts?.includes('skills') ?? false

/** The cheapest first. */
async function* battleFindings(
  game: Game,
  where: BoardTier,
  measure: LeadMeasure,
  at: Workplace,
): AsyncGenerator<Finding[]> {
  const { project, document } = game
  const inquest = { where, measure, nameOf: namesOf(document) }
  const probes = await probesOf(project, where, at)
  const byColumn = new Map<string, Bare[]>()
  for (const probe of probes)
    memoize(byColumn, probe.cell.column, () => []).push({ ...probe, bare: await probe.keeping(() => false) })
  const columns = [...byColumn.values()]
  yield columns.flatMap((column) => attackOnly(column, inquest))
  yield await spikes(game, columns, inquest, at)

  const skills = new Set(probes.flatMap((probe) => probe.skills))
  for (const skill of skills)
    for (const finding of await winsAlone(skill, columns.flat(), inquest))
      yield [await whereItTells(game, finding, probes, measure, at)]
  for (const board of boardsIn(project).filter((other) => other !== where.board && hasSkills(other)))
    probes.push(...(await probesOf(project, { board, tier: where.tier }, at)))
  for (const skill of skills) yield await idleSkill(skill, probes, inquest)
}

/** `onProgress` is given those found so far. */
export async function testedFindings(
  game: Game,
  where: BoardTier,
  measure: LeadMeasure,
  at: Workplace,
  onProgress: (soFar: readonly Finding[]) => void = () => {},
): Promise<Finding[]> {
  const found: Finding[] = []
  if (hasSkills(where.board))
    for await (const more of battleFindings(game, where, measure, at)) {
      found.push(...more)
      if (more.length > 0) onProgress(found)
    }
  return [...found, ...(await perkFindings(game, where, at, measure))]
}
