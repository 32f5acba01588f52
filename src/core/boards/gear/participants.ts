/** What takes part in the gear board's fights, for goals, what-if and findings. */
import { ROUNDING, sumOf } from '../../arithmetic'
import { basicShot } from '../../combat/duel/attack'
import { resolveMatchup } from '../../combat/matchup'
import { ENEMY } from '../../combat/variables'
import type { Json, ProjectDocument } from '../../project/document'
import type { Project, Row, Tier } from '../../project/resolved'
import { rowsOf, textAt } from '../../project/rows'
import { tierIn } from '../../project/tiers'
import type { Item, Need } from '../board'
import { broughtBy } from '../brought'
import type { Cell, Grid } from '../cell'
import { matchupOf, type ArmorChoice } from './detail'
import { heroOf } from './general-armor'

function among<Kind extends Row>(rows: readonly Kind[], ids: readonly string[]): Kind[] {
  const wanted = new Set(ids)
  return rows.filter(({ id }) => wanted.has(id))
}

/** Any piece may be worn, unless the choice names them. With no choice, armor is left out. */
export function participants(project: Project, grid: Grid, choice?: ArmorChoice): Item[] {
  const tier = tierIn(project, grid.tier)
  const [weapons, enemies] = [among(tier.weapons, grid.rows), among(tier.enemies, grid.columns)]
  const armor = choice?.kind === 'pieces' ? among(tier.armor, choice.armor) : choice ? tier.armor : []
  const classes = [
    ...weapons.flatMap((weapon) => tier.weaponClasses.get(weapon.class ?? '') ?? []),
    ...armor.flatMap((piece) => tier.armorClasses.get(piece.class ?? '') ?? []),
  ]
  const ammo = weapons.flatMap((weapon) => weapon.ammo)
  // The gear under test replaces the hero's own.
  const hero = heroOf(project, tier)
  const heroes = hero ? [{ ...hero, weapon: null, armor: [] }] : []
  const own = Object.entries<readonly { id: string }[]>({ heroes, weapons, ammo, armor, enemies }).flatMap(
    ([list, rows]) => rows.map(({ id }) => ({ list, id })),
  )
  const brought = broughtBy(project, grid.tier, [], [...heroes, ...weapons, ...armor, ...enemies, ...classes])
  return [...new Map([...own, ...brought].map((item) => [`${item.list} ${item.id}`, item])).values()]
}

export function needs(document: ProjectDocument, tier: Tier, weapons: readonly Json[]): Need[] {
  const calibers = new Set(weapons.map((row) => textAt(row, 'caliber')))
  return [
    { list: 'armor', fighting: tier.armor },
    { list: 'ammo', only: (row) => calibers.has(textAt(row, 'caliber')) },
    { list: 'armorClasses', rows: rowsOf(document, 'armorClasses') },
  ]
}

/** A typical hit is the median of those that hurt, so that a rare critical does not blur the count. */
export function hitsToFell(project: Project, cell: Cell, choice: ArmorChoice): number | null {
  const shot = basicShot(
    resolveMatchup(project, matchupOf(cell, choice.kind === 'pieces' ? choice.armor : [])),
  )
  if (!shot) return null
  const { values, chances } = shot.table.amounts
  const hurting = values.flatMap((damage, i) => (damage > 0 ? { damage, chance: chances[i] } : []))
  let left = sumOf(hurting.map(({ chance }) => chance)) / 2
  const typical = hurting.find(({ chance }) => (left -= chance) <= ROUNDING)
  return typical ? Math.ceil(shot.health[ENEMY] / typical.damage) : null
}
