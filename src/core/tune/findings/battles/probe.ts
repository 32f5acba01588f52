/** Fights the many rough battles that findings need. An edit has only those that it touches fought again. */
import { LRUCache } from 'lru-cache'
import { requestOf } from '../../../boards/battles/solver'
import { cellsOf, type BoardTier, type Cell } from '../../../boards/cell'
import { gridOf, type Workplace } from '../../../boards/solving'
import { battleKey } from '../../../combat/setup/key'
import { setUpBattle } from '../../../combat/setup/set-up'
import type { BattleSetup } from '../../../combat/setup/types'
import { figuresOf, type BattleFigures } from '../../../explain/battle/solving'
import { keepingSkills, skillsOf } from '../../../explain/battle/worth'
import { unlessFaulty } from '../../../problem'
import type { Project } from '../../../project/resolved'

export const ROUGH = 0.025
const fought = new LRUCache<string, BattleFigures>({ max: 20_000 })

/** One cell, ready to be fought with fewer skills. */
export interface Probe {
  readonly cell: Cell
  /** The ids of the skills that ours have. */
  readonly skills: readonly string[]
  readonly whole: BattleFigures
  keeping(keeps: (skill: string) => boolean, error?: number): Promise<BattleFigures>
}

async function fight(setup: BattleSetup, at: Workplace, error: number = ROUGH): Promise<BattleFigures> {
  const key = JSON.stringify([battleKey(setup), at.options, error])
  const figures = fought.get(key) ?? (await figuresOf(setup, at, error))
  fought.set(key, figures)
  await at.checkpoint()
  return figures
}

/** Cells in error are left out. */
export async function probesOf(project: Project, where: BoardTier, at: Workplace): Promise<Probe[]> {
  const probes: Probe[] = []
  for (const cell of cellsOf(gridOf(project, where))) {
    const setup = unlessFaulty(() => setUpBattle(project, requestOf(cell)))
    if (setup)
      probes.push({
        cell,
        skills: skillsOf(setup).map(({ id }) => id),
        whole: await fight(setup, at),
        keeping: (keeps, error) => fight(keepingSkills(setup, keeps), at, error),
      })
  }
  return probes
}
