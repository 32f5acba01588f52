import type { Matchup } from '../../core/combat/options'
import type { ProjectDocument } from '../../core/project/document'
import { namesOf } from '../../core/project/rows'
import { facts } from '../output/table'

/** Who fights whom, with the tier and the ammunition that the engine chose. */
export function matchupLines(
  document: ProjectDocument,
  { weapon, enemy, armor, terrain }: Matchup,
  { tier, ammo }: { readonly tier: number; readonly ammo: string | null },
  hero?: string,
): string[] {
  const nameOf = namesOf(document)
  const details: [string, string][] = [['Armor', armor.map((id) => nameOf('armor', id)).join(', ') || 'none']]
  if (hero !== undefined) details.unshift(['Hero', nameOf('heroes', hero)])
  if (ammo !== null) details.push(['Ammunition', nameOf('ammo', ammo)])
  if (terrain !== undefined) details.push(['Terrain', nameOf('terrains', terrain)])
  return [
    `${nameOf('weapons', weapon)} against ${nameOf('enemies', enemy)}, in tier ${tier}`,
    ...facts(details),
  ]
}
