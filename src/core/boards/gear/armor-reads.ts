import { armamentsOf, type Pairing } from '../../combat/fighters/armament'
import { Outfit } from '../../combat/fighters/outfit'
import { shotOf } from '../../combat/shots/shot'
import {
  ENEMY,
  fieldOf,
  isFixed,
  PLAYER,
  sideOf,
  SIDES,
  variableOf,
  variablesIn,
  type Side,
} from '../../combat/variables'
import type { Formula } from '../../formula/expr'
import { memoize } from '../../memo'
import { formulasOf } from '../../project/formulas-of'
import type { Move, Rules, Tier } from '../../project/resolved'

/** The things about the player's armor that can make a difference to a pairing. */
export interface ArmorReads {
  readonly hitPenalty: boolean
  readonly defense: boolean
  readonly armor: readonly string[]
  readonly resist: readonly string[]
  readonly stats: readonly string[]
  readonly tags: readonly string[]
  /** All else that a piece has counts too. */
  readonly traits?: boolean
  /** Only pieces of these classes, or of none, may be worn. */
  readonly classes?: readonly string[]
}

const ofTiers = new WeakMap<Tier, { naked: Outfit; fields: string[] }>()

export function armorReadsOf(pairing: Pairing): ArmorReads {
  const { rules, tier } = pairing
  const common = memoize(ofTiers, tier, () => ({
    naked: new Outfit(rules, tier, []),
    fields: fieldsReadInTier(rules, tier),
  }))
  const armaments = armamentsOf(pairing, common.naked)
  const own = SIDES.flatMap((side) => {
    const { effects, moves } = armaments[side]
    return playerFields(rules, side, [
      ...effects.flatMap(({ effect }) => formulasOf(effect)),
      ...moves.map(({ when }) => when),
    ])
  })
  const fields = [...new Set([...common.fields, ...own])].sort()
  const { inputs } = shotOf(rules)
  const types = [...new Set(armaments[ENEMY].attacks.map(({ damageType }) => damageType))]
  return {
    hitPenalty: inputs.includes('hitPenalty'),
    defense: inputs.includes('defense'),
    armor: inputs.includes('armor') ? types : fields.includes('armor') ? [types[0]] : [],
    resist: inputs.includes('resist') ? types : [],
    stats: fields.filter((field) => !field.startsWith('tags.') && field !== 'armor' && field !== 'maxHealth'),
    tags: fields.filter((field) => field.startsWith('tags.')).map((field) => field.slice('tags.'.length)),
  }
}

/** What the rules, and any perk or move that armor can bring, read of the player. */
function fieldsReadInTier(rules: Rules, tier: Tier): string[] {
  const perks = [...tier.armor, ...tier.armorClasses.values()].flatMap((row) => row.perks)
  const moves: Move[] = tier.armor.flatMap((piece) => piece.moves)
  const formulas = [
    rules.health,
    ...rules.counters.flatMap(({ start, max }) => [start, max]),
    ...[...perks, ...moves].flatMap(({ effects }) => effects.flatMap(formulasOf)),
    ...moves.map(({ when }) => when),
  ]
  const timing = typeof rules.initiative === 'string' ? [rules.tempo] : [rules.tempo, rules.initiative]
  const inShots = SIDES.flatMap((side) => shotOf(rules).inputs.map((name) => variableOf(name, side)))
  return [
    ...playerFields(rules, PLAYER, [...formulas, ...timing]),
    ...playerFields(rules, ENEMY, timing),
    ...ofPlayer(rules, inShots),
  ]
}

function playerFields(rules: Rules, owner: Side, formulas: readonly Formula[]): string[] {
  return ofPlayer(
    rules,
    formulas.flatMap((formula) => variablesIn({ formula, owner })),
  )
}

function ofPlayer(rules: Rules, variables: readonly string[]): string[] {
  return variables
    .filter((variable) => sideOf(variable) === PLAYER && isFixed(variable, rules.counters))
    .map(fieldOf)
}
