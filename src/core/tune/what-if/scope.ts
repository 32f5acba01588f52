import { mean } from '../../arithmetic'
import { measureInfo } from '../../measures'
import type { Measure } from '../../measures'
import { InputError } from '../../problem'
import type { Project } from '../../project/resolved'
import type { NameOf } from '../../project/rows'
import { tierIn } from '../../project/tiers'
import { bestOf, pairsIn } from '../goals/band'
import type { Selection } from '../goals/plan'
import type { Trial } from '../trials'

/** The results that a what-if follows, always with the best armor. Null stands for every weapon, or every enemy. */
export interface Scope {
  readonly tier: number
  readonly weapon: string | null
  readonly enemy: string | null
  readonly measure: Measure
}

export interface ScopeReading {
  /** The best weapon's value against one enemy, averaged over the enemies. */
  readonly headline: number
  /** One for each of `linesOf`. */
  readonly lines: readonly number[]
}

export function selectionOf(project: Project, { tier, weapon, enemy }: Scope): Selection {
  const { weapons, enemies, name } = tierIn(project, tier)
  const [arms, foes] = [weapons, enemies].map((rows, side) =>
    rows.map(({ id }) => id).filter((id) => id === ([weapon, enemy][side] ?? id)),
  )
  if (arms.length * foes.length === 0) throw new InputError(`${name} has no such matchup. Choose another.`)
  return { tier, weapons: arms, enemies: foes }
}

/** What is drawn beside the headline: one weapon's enemies, or else the weapons. A single matchup needs none. */
export function linesOf({ weapons, enemies }: Selection): {
  list: 'weapons' | 'enemies'
  ids: readonly string[]
} {
  if (weapons.length > 1) return { list: 'weapons', ids: weapons }
  return { list: 'enemies', ids: enemies.length > 1 ? enemies : [] }
}

export async function readScope(trial: Trial, selection: Selection, measure: Measure): Promise<ScopeReading> {
  const byEnemy: number[][] = []
  const withBestWeapon: number[] = []
  for (const enemy of selection.enemies) {
    const pairs = pairsIn({ ...selection, enemies: [enemy] })
    const values = (await trial.measure(pairs, measure, { kind: 'best' })).map(Number)
    byEnemy.push(values)
    withBestWeapon.push(values[pairs.indexOf(await bestOf(pairs, measure, { kind: 'best' }, trial))])
  }
  const { list, ids } = linesOf(selection)
  const lines = ids.map((_, at) =>
    list === 'enemies' ? byEnemy[at][0] : mean(byEnemy.map((values) => values[at])),
  )
  return { headline: mean(withBestWeapon), lines }
}

/** "Knife against Wolf", "Best weapon, averaged over enemies". */
export function headlineName({ weapon, enemy }: Scope, nameOf: NameOf): string {
  const who = weapon === null ? 'Best weapon' : nameOf('weapons', weapon)
  return enemy === null ? `${who}, averaged over enemies` : `${who} against ${nameOf('enemies', enemy)}`
}

export function scopeTitle(scope: Scope, nameOf: NameOf): string {
  return `${measureInfo(scope.measure).label} with the best armor: ${headlineName(scope, nameOf)}`
}
