import { UNTYPED } from '../../project/schema/traits'
import { unlessEmpty, within, wholeAt, type Draft, type Sourced } from '../origin'
import { PARAMS, type Entry } from './database'
import { stateId } from './names'
import type { Traits } from './traits'

export type Row = Draft & { readonly id: string }

/** Joins a row's parts into the first, as several spreads in one object are slow. */
export function joined(row: Row, ...parts: readonly (Draft | undefined)[]): Row {
  return Object.assign(row, ...parts) as Row
}

/** A row with no name, which something needs all the same, goes by its id. */
export function identityOf(id: string, { name }: { readonly name: string }): Row {
  return { id, name: name.trim() || undefined }
}

/** The tag of whoever has a skill or a type of skill sealed for good. */
export function sealTag(tag: string): string {
  return `seals_${tag}`
}

export function paramsOf(
  { params, spot }: Entry<'Weapons' | 'Armors' | 'Enemies'>,
  from: number,
): Record<string, Sourced<number>> {
  const stats: Record<string, Sourced<number>> = {}
  for (let param = from; param < PARAMS.length; param++)
    stats[PARAMS[param]] = wholeAt(within(spot, 'params', param), params[param])
  return stats
}

/** The first element is the damage type. */
export function attackTypes({ elements }: Traits): Draft {
  const [damageType = UNTYPED, ...others] = new Set(elements)
  return { damageType, extraTypes: unlessEmpty(others) }
}

/**
 * The fields that traits give a hero, an enemy or gear. The states that its attacks add need a perk,
 * which is added to `perks`.
 */
export function fighterFields(
  { id, name }: Row,
  traits: Traits,
  perks: Row[],
  tags: readonly string[] = [],
): Draft {
  const perk = {
    id: `${id}-attack`,
    name: `Attack states of ${(name as string | undefined) ?? id}`,
    effects: traits.attackEffects,
  }
  if (perk.effects.length > 0) perks.push(perk)
  return Object.assign(traits.fields, {
    statusResist: unlessEmpty(Object.fromEntries(traits.immunities.map((state) => [stateId(state), 1]))),
    basicSkill: traits.basicSkill,
    perks: perk.effects.length > 0 ? [perk.id] : undefined,
    tags: unlessEmpty([...new Set([...tags, ...traits.grants, ...traits.seals.map(sealTag)])]),
  })
}
