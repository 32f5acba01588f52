/** What an actor starts the game wearing. */
import { TRAIT, WEAPON_SLOT } from './codes'
import type { Database, Entry, TraitHolder } from './database'

export type Gear = Entry<'Weapons'> | Entry<'Armors'>

interface Equipped {
  readonly table: 'Weapons' | 'Armors'
  readonly id: number
  readonly position: number
  readonly slot: number
}

/** What the traits with this code name, each once. */
export function namedBy(holders: readonly TraitHolder[], code: number): number[] {
  const found = new Set<number>()
  for (const { traits } of holders)
    for (const trait of traits) if (trait.code === code) found.add(trait.dataId)
  return [...found]
}

/** The actor and its class. */
export function natureOf(database: Database, actor: Entry<'Actors'>): TraitHolder[] {
  return [actor, database.Classes.get(actor.classId)!]
}

/** As written, whether or not the actor can wear it. */
export function startingGear(database: Database, actor: Entry<'Actors'>): Equipped[] {
  const wieldsTwo = namedBy(natureOf(database, actor), TRAIT.slotType).includes(1)
  return actor.equips.slice(0, database.system.equipTypes.length - 1).flatMap((id, position) => {
    const slot = wieldsTwo && position === 1 ? WEAPON_SLOT : position + 1
    return id > 0 ? [{ table: slot === WEAPON_SLOT ? 'Weapons' : 'Armors', id, position, slot }] : []
  })
}

/** A test of whether someone with these traits may equip a piece. */
export function mayEquip(holders: readonly TraitHolder[]): (gear: Gear) => boolean {
  const [weapons, armors, sealed] = [TRAIT.equipWeapon, TRAIT.equipArmor, TRAIT.sealEquip].map((code) =>
    namedBy(holders, code),
  )
  return (gear) =>
    !sealed.includes(gear.etypeId) &&
    ('wtypeId' in gear ? weapons.includes(gear.wtypeId) : armors.includes(gear.atypeId))
}

/** The game takes off what does not fit, one piece at a time, as a piece's own traits may allow or forbid another. */
export function wornGear(database: Database, actor: Entry<'Actors'>): Gear[] {
  const worn = startingGear(database, actor).flatMap(({ table, id, slot }) => {
    const gear = database[table].get(id)!
    return gear.etypeId === slot ? [gear] : []
  })
  for (;;) {
    const fits = mayEquip([...natureOf(database, actor), ...worn])
    const misfit = worn.findIndex((gear) => !fits(gear))
    if (misfit < 0) return worn
    worn.splice(misfit, 1)
  }
}
