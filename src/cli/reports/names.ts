import type { Project, Row, Tier } from '../../core/project/resolved'

const ROWS = {
  weapons: (tier: Tier): Iterable<Row> => tier.weapons,
  ammo: (tier: Tier): Iterable<Row> => tier.weapons.flatMap(({ ammo }) => ammo),
  armor: (tier: Tier): Iterable<Row> => tier.armor,
  armorClasses: (tier: Tier): Iterable<Row> => tier.armorClasses.values(),
  enemies: (tier: Tier): Iterable<Row> => tier.enemies,
  terrains: (tier: Tier): Iterable<Row> => tier.terrains.values(),
}

export type NameOf = (list: keyof typeof ROWS, id: string) => string

/** Looks up a row's name. An id without a row, such as a class that needs none, is its own name. */
export function namesIn({ tiers }: Project): NameOf {
  const names = new Map<string, string>()
  for (const [list, rowsOf] of Object.entries(ROWS)) {
    for (const tier of tiers) for (const { id, name } of rowsOf(tier)) names.set(`${list}:${id}`, name)
  }
  return (list, id) => names.get(`${list}:${id}`) ?? id
}
