/** One throw of the dice, taken through the rules line by line. */
import { rerollOf, rollDice, diceOf } from '../combat/shots/dice'
import { SeededRandom, type Random } from '../combat/random'
import type { Landing, Throw } from '../combat/shots/attack-table'
import type { Shot, ShotInputs } from '../combat/shots/shot'
import { add, toFloat, type Num } from '../formula/num'
import { diceText } from './sums'
import { workFormula, type Reader, type WorkedFormula } from './worked-formula'

export interface WorkedRoll {
  readonly name: string
  readonly dice: string
  readonly value: number
}

export interface WorkedDamage {
  readonly multiplier: WorkedFormula
  /** The damage dice, and `reroll` where the rules read it. `value` is `rolled` with any flat damage. */
  readonly rolls: readonly (WorkedRoll & { readonly rolled: number })[]
  readonly flatDamage: number
  readonly ignoresArmor: boolean
  readonly formula: WorkedFormula
  /** Rounded down, and never below 0. */
  readonly dealt: number
}

export interface WorkedThrow {
  readonly seed: number
  readonly rolls: readonly WorkedRoll[]
  readonly values: readonly { readonly name: string; readonly formula: WorkedFormula }[]
  /** `share` is what each takes of this throw. Those after the last share is taken are never worked out. */
  readonly outcomes: readonly {
    readonly name: string
    readonly chance: WorkedFormula | null
    readonly share: number
  }[]
  /** Null for a miss, which has no damage. */
  readonly outcome: string | null
  readonly damage: WorkedDamage | null
}

/** How many seeds are tried for a throw that connects. */
const MAX_TRIES = 2000
const ALL_TAKEN = 1 - 1e-12

interface Cast extends Throw {
  readonly seed: number
  readonly random: Random
  readonly landing: Landing | undefined
}

function cast({ rules, attackTable }: Shot, inputs: ShotInputs, seed: number): Cast {
  const random = new SeededRandom(`throw|${seed}`)
  const dice = rules.rolls.map(({ roll }) => rollDice(diceOf(roll), random))
  const thrown = attackTable.throwOf(inputs.read, dice)
  let spot = random.next()
  return { ...thrown, seed, random, landing: thrown.landings.find(({ chance }) => (spot -= chance) < 0) }
}

/** With no seed it is the first throw that connects, as a miss would leave the damage unexplained. */
function chosenCast(shot: Shot, inputs: ShotInputs, seed: number | undefined): Cast {
  for (let tried = 1; seed === undefined && tried <= MAX_TRIES; tried++) {
    const candidate = cast(shot, inputs, tried)
    if (candidate.landing) return candidate
  }
  return cast(shot, inputs, seed ?? 1)
}

function workDamage(
  shot: Shot,
  inputs: ShotInputs,
  landing: Landing,
  read: Reader,
  random: Random,
): WorkedDamage {
  const { rules } = shot
  const { dice, flatDamage } = inputs
  const ignoresArmor = random.next() < inputs.ignoreArmor
  const [rolled, reroll] = [rollDice(dice, random), rollDice(rerollOf(dice), random)]
  const own = new Map<string, Num>([
    ...rules.outcomes.map(({ name }, index): [string, Num] => [name, Number(index === landing.outcome)]),
    ['x', add(rolled, flatDamage)],
    ['reroll', reroll],
    ['multiplier', landing.multiplier],
  ])
  if (ignoresArmor) own.set('armor', 0)
  const readOwn: Reader = (name) => own.get(name) ?? read(name)
  const again = { name: 'reroll', dice: diceText(rerollOf(dice)), rolled: reroll, value: reroll }
  return {
    multiplier: workFormula(rules.outcomes[landing.outcome].multiplier, read),
    rolls: [
      { name: 'x', dice: diceText(dice), rolled, value: toFloat(readOwn('x')) },
      ...(shot.reads.has('reroll') ? [again] : []),
    ],
    flatDamage: toFloat(flatDamage),
    ignoresArmor,
    formula: workFormula(rules.damage, readOwn),
    dealt: shot.amountFor(landing, { ...inputs, read: readOwn }, rolled, reroll),
  }
}

export function workThrow(shot: Shot, inputs: ShotInputs, seed?: number): WorkedThrow {
  const { rules } = shot
  const { worked, landings, landing, random, seed: used } = chosenCast(shot, inputs, seed)
  const read: Reader = (name) => worked.get(name) ?? inputs.read(name)
  let taken = 0
  return {
    seed: used,
    rolls: rules.rolls.map(({ name, roll }) => ({
      name,
      dice: diceText(diceOf(roll)),
      value: toFloat(read(name)),
    })),
    values: rules.values
      .filter(({ name }) => worked.has(name))
      .map(({ name, formula }) => ({ name, formula: workFormula(formula, read) })),
    outcomes: rules.outcomes.map(({ name, chance }, index) => {
      const isReached = taken < ALL_TAKEN
      const share = landings.find(({ outcome }) => outcome === index)?.chance ?? 0
      taken += share
      return { name, chance: isReached ? workFormula(chance, read) : null, share }
    }),
    outcome: landing ? rules.outcomes[landing.outcome].name : null,
    damage: landing ? workDamage(shot, inputs, landing, read, random) : null,
  }
}
