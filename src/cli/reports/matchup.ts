import type { Matchup } from '../../core/combat/options'
import type { Project } from '../../core/project/resolved'
import { facts } from '../output/table'
import { namesIn } from './names'

/** Who fights whom, with the tier and the ammunition that the engine chose. */
export function matchupLines(
  project: Project,
  { weapon, enemy, armor, terrain }: Matchup,
  { tier, ammo }: { readonly tier: number; readonly ammo: string | null },
): string[] {
  const nameOf = namesIn(project)
  const details: [string, string][] = [['Armor', armor.map((id) => nameOf('armor', id)).join(', ') || 'none']]
  if (ammo !== null) details.push(['Ammunition', nameOf('ammo', ammo)])
  if (terrain !== undefined) details.push(['Terrain', nameOf('terrains', terrain)])
  return [
    `${nameOf('weapons', weapon)} against ${nameOf('enemies', enemy)}, in tier ${tier}`,
    ...facts(details),
  ]
}
