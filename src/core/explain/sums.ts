/** The numbers that a shot reads, each with the parts that it adds up from. */
import { formatNumber } from '../wording/numbers'
import type { Attack } from '../combat/fighters/armament'
import { term, type Source, type Term } from '../combat/fighters/terms'
import type { Dice } from '../combat/shots/dice'
import { writeGroup } from '../formula/dice-group'
import { ENEMY, fieldOf, other, PLAYER, sideOf, variableOf, type Side } from '../combat/variables'
import { toFloat } from '../formula/num'
import type { OpeningShot, DuelStart } from './duel-start'
import { workFormula, type WorkedFormula } from './worked-formula'

export interface Part {
  readonly source: Source | 'effect'
  /** The name of the row, perk or move that gives it. */
  readonly label: string
  readonly value: number
  /** An effect's own formula. */
  readonly formula?: WorkedFormula
}

export interface Sum {
  /** As the rules spell it: `accuracy`, `target.pierce`. */
  readonly name: string
  readonly total: number
  /** Rows that add nothing are left out. Effects stay, as they may count later in the duel. */
  readonly parts: readonly Part[]
}

export function partsOf(terms: readonly Term[]): Part[] {
  return terms.filter(({ value }) => value !== 0).map((entry) => ({ ...entry, value: toFloat(entry.value) }))
}

/** The rows that give a fighter some of a custom stat. */
export function statTerms({ pairing, outfit }: DuelStart, side: Side, stat: string): Term[] {
  const { tier, weapon, ammo, enemy } = pairing
  const of = (source: Source, row: Pick<typeof tier, 'name' | 'stats'>): Term =>
    term(source, row, row.stats.get(stat) ?? 0)
  if (side === ENEMY) return [of('enemy', enemy)]
  const pieces = outfit.pieces.map((piece) => of('piece', piece))
  return [of('tier', tier), of('weapon', weapon), ...(ammo ? [of('ammo', ammo)] : []), ...pieces]
}

function guardTerms(
  duelStart: DuelStart,
  { attacker, situation }: OpeningShot,
  name: 'armor' | 'resist',
): Term[] {
  const { pairing, outfit, terrain, builder, fighters } = duelStart
  if (attacker === PLAYER)
    return [term('enemy', pairing.enemy, fighters[ENEMY].guards[situation.attack][name])]
  const { damageType } = builder.armaments[attacker].attacks[situation.attack]
  if (name === 'resist') return outfit.resistTerms(damageType)
  return [...outfit.armorTerms(damageType), ...(terrain ? [term('terrain', terrain, terrain.cover)] : [])]
}

function termsOf(duelStart: DuelStart, shot: OpeningShot, name: string): readonly Term[] {
  const { pairing, outfit, terrain, builder, fighters } = duelStart
  const { tier, enemy } = pairing
  const { attacker, situation } = shot
  if (name === 'accuracy') return builder.armaments[attacker].attacks[situation.attack].accuracyTerms
  if (name === 'armor' || name === 'resist') return guardTerms(duelStart, shot, name)
  if (name === 'defense') {
    if (other(attacker) === ENEMY) return [term('enemy', enemy, enemy.defense)]
    return [term('tier', tier, tier.defense), ...outfit.defenseTerms()]
  }
  const variable = variableOf(name, attacker)
  const side = sideOf(variable)
  if (side !== null) return statTerms(duelStart, side, fieldOf(variable))
  if (attacker === ENEMY) return []
  if (name === 'hitPenalty') return outfit.hitPenaltyTerms()
  if (name === 'flatDamage') return [term('tier', tier, fighters[PLAYER].flatDamage)]
  return name === 'bonus' && terrain ? [term('terrain', terrain, fighters[PLAYER].bonus)] : []
}

/** The total is the number that the engine itself puts into the shot. */
export function sumIn(duelStart: DuelStart, shot: OpeningShot, name: string): Sum {
  const effects = shot.offense
    .modifierValues(shot.situation, shot.health)
    .filter(({ modifier }) => modifier.stat === name)
    .map(({ modifier: { label, formula, owner }, value }): Part => ({
      source: 'effect',
      label,
      value: toFloat(value),
      formula: workFormula(formula, duelStart.readerFor(owner, shot.distance)),
    }))
  return {
    name,
    total: toFloat(shot.inputs.read(name)),
    parts: [...partsOf(termsOf(duelStart, shot, name)), ...effects],
  }
}

/** "5–9", "2d6 + 3", "1d8 + 1–2". */
export function diceText({ dice, low, high }: Pick<Dice, 'dice' | 'low' | 'high'>): string {
  const [from, to] = [formatNumber(low), formatNumber(high)]
  const range = low === high ? from : low < 0 ? `(${from} to ${to})` : `${from}–${to}`
  const pieces = dice.map((group) => writeGroup(group).replace('-', '−'))
  if (pieces.length === 0 || range !== '0') pieces.push(range)
  return pieces.join(' + ').replaceAll('+ −', '− ')
}

export function rangeText({ minRange, optimalRange }: Pick<Attack, 'minRange' | 'optimalRange'>): string {
  return minRange === optimalRange ? String(minRange) : `${minRange}–${optimalRange}`
}
