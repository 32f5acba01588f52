import { numKey, type Num } from '../formula/num'
import { RecentCache, remembered, Trie } from '../memo'
import type { Enemy, Terrain } from '../project/resolved'
import { contentKey, hashText } from './content-key'
import { armamentsOf, type Armament, type Pairing } from './fighters/armament'
import { enemyOf, fixedValue, playerOf, shotNumbers, type Fighter } from './fighters/fighter'
import type { Outfit } from './fighters/outfit'
import { fixedReadsOf, outlineOf, scriptOf, type Outline, type Script } from './rules/script'
import { independentSlices, sliceFor } from './rules/slice'
import { Offense } from './shots/offense'
import { planOffense, type OffensePlan } from './shots/offense-plan'
import { shotOf } from './shots/shot'
import { both, ENEMY, PLAYER, SIDES, type Both, type Side, type Variable } from './variables'

/** A script, and the cut-down forms of it that the solvers run. */
export interface Choreography {
  readonly key: string
  readonly whole: Script
  readonly trimmed: Script
  /** For each side, the script of its own health alone; null where the two are coupled. */
  readonly apart: Both<Script> | null
}

/** One duel, ready to solve. */
export class Fight {
  constructor(
    readonly choreography: Choreography,
    /** By attacker. */
    readonly offenses: Both<Offense>,
    readonly maxHealth: Both<number>,
  ) {}

  /** Equal for fights that are equal in all that the rules and perks read. It also seeds the sampler. */
  get key(): string {
    const { choreography, offenses, maxHealth } = this
    return `${choreography.key}${offenses[0].key}${offenses[1].key}${maxHealth[0]},${maxHealth[1]}`
  }

  /** Its place among the fights against one enemy. */
  within<Value>(fights: Trie<Value>): Trie<Value> {
    const { choreography, offenses, maxHealth } = this
    return fights.at(choreography.key).at(maxHealth[PLAYER]).at(offenses[0].key).at(offenses[1].key)
  }
}

interface SharedOutline {
  readonly outline: Outline
  readonly key: string
  /** The fixed variables that turn it into a script. */
  readonly reads: readonly Variable[]
}

/** Stands for all of an armament but its accuracy and damage. */
function conductKey({ attacks, moves, effects, clip }: Armament): string {
  let key = `(${clip}`
  for (const { shots, minRange, optimalRange } of attacks) key += `;${shots},${minRange},${optimalRange}`
  for (const move of moves) key += contentKey(move)
  for (const { effect, during } of effects) key += `;${during}${contentKey(effect)}`
  return key
}

const fractionKeys = new WeakMap<object, string>()
const outlines = new RecentCache<SharedOutline>(2000)
const choreographies = new RecentCache<Choreography>(2000)
const offenses = new RecentCache<Offense>(4000)

let latest: { readonly enemy: Enemy; readonly offenses: Trie<Offense> } | undefined

/** A sweep goes enemy by enemy, and each weapon meets the same shots of the enemy's again. */
function offensesAgainst(enemy: Enemy): Trie<Offense> {
  if (latest?.enemy !== enemy) latest = { enemy, offenses: new Trie() }
  return latest.offenses
}

/** The fights of a pairing, for all outfits that bring the same perks and moves. */
export class Stage {
  readonly armaments: Both<Armament>
  readonly plans: Both<OffensePlan>
  private readonly enemy: Fighter
  private readonly shared: SharedOutline
  private readonly planKeys: Both<string>
  /** By the few numbers that differ within the stage, which is much quicker than by the whole key. */
  private readonly ownChoreographies = new Trie<Choreography>()
  private readonly ownOffenses: Both<Trie<Offense>>

  constructor(
    readonly pairing: Pairing,
    outfit: Outfit,
  ) {
    const { rules, tier } = pairing
    this.armaments = armamentsOf(pairing, outfit)
    this.enemy = enemyOf(pairing, this.armaments)
    this.plans = both((side) => planOffense(shotOf(rules), this.armaments, side))
    const arena = contentKey(tier.arena)
    this.planKeys = both((side) => hashText(arena + this.plans[side].key))
    this.ownOffenses = both((side) => offensesAgainst(pairing.enemy).at(this.planKeys[side]))
    const conduct = both((side) => conductKey(this.armaments[side]))
    const key = `${contentKey(rules)}${arena}${conduct.join()}`
    this.shared = remembered(outlines, key, () => {
      const outline = this.outline()
      return { outline, key: contentKey(outline), reads: fixedReadsOf(outline) }
    })
  }

  fighters(outfit: Outfit, terrain: Terrain | null): Both<Fighter> {
    return [playerOf(this.pairing, this.armaments, outfit, terrain), this.enemy]
  }

  fight(outfit: Outfit, terrain: Terrain | null): Fight {
    const fighters = this.fighters(outfit, terrain)
    return new Fight(
      this.choreographyOf(fighters),
      [this.sharedOffense(fighters, PLAYER), this.sharedOffense(fighters, ENEMY)],
      [fighters[PLAYER].maxHealth, fighters[ENEMY].maxHealth],
    )
  }

  /** A script of its own, whose labels are this project's. Shared ones may carry another's. */
  script(fighters: Both<Fighter>): Script {
    return scriptOf(this.outline(), this.values(fighters, this.shared.reads))
  }

  /** An offense of its own, likewise. */
  offense(fighters: Both<Fighter>, plan: OffensePlan, key: string = ''): Offense {
    const { attacker } = plan
    return new Offense(hashText(key), plan, {
      attacks: this.armaments[attacker].attacks.map(({ dice }, i) => ({
        ...shotNumbers(fighters, attacker, i),
        dice,
      })),
      fixed: this.values(fighters, plan.fixed),
      arena: this.pairing.tier.arena,
      maxHealth: both((side) => (plan.readsHealth[side] ? fighters[side].maxHealth : 1)),
    })
  }

  private outline(): Outline {
    return outlineOf(this.pairing.rules, this.pairing.tier.arena, this.armaments, this.plans)
  }

  private choreographyOf(fighters: Both<Fighter>): Choreography {
    const numbers = this.valuesOf(fighters, this.shared.reads)
    const own = placeOf(this.ownChoreographies, numbers)
    if (own.value) return own.value
    const key = this.shared.key + numbersKey(numbers)
    return (own.value = remembered(choreographies, key, () => {
      const whole = scriptOf(this.shared.outline, this.values(fighters, this.shared.reads))
      return { key: hashText(key), whole, trimmed: sliceFor(whole, SIDES), apart: independentSlices(whole) }
    }))
  }

  private sharedOffense(fighters: Both<Fighter>, attacker: Side): Offense {
    const plan = this.plans[attacker]
    const numbers = this.valuesOf(fighters, plan.fixed)
    for (let attack = 0; attack < this.armaments[attacker].attacks.length; attack++) {
      const ofShot = shotNumbers(fighters, attacker, attack)
      for (let i = 0; i < plan.numbers.length; i++) numbers.push(ofShot[plan.numbers[i]])
    }
    if (plan.readsHealth[PLAYER]) numbers.push(fighters[PLAYER].maxHealth)
    if (plan.readsHealth[ENEMY]) numbers.push(fighters[ENEMY].maxHealth)
    const own = placeOf(this.ownOffenses[attacker], numbers)
    if (own.value) return own.value
    const key = this.planKeys[attacker] + numbersKey(numbers)
    return (own.value = remembered(offenses, key, () => this.offense(fighters, plan, key)))
  }

  private values(fighters: Both<Fighter>, variables: readonly Variable[]): Map<Variable, Num> {
    return new Map(
      variables.map((variable) => [variable, fixedValue(fighters, this.pairing.tier.level, variable)]),
    )
  }

  private valuesOf(fighters: Both<Fighter>, variables: readonly Variable[]): Num[] {
    const values: Num[] = []
    for (let i = 0; i < variables.length; i++)
      values.push(fixedValue(fighters, this.pairing.tier.level, variables[i]))
    return values
  }
}

function placeOf<Value>(trie: Trie<Value>, numbers: readonly Num[]): Trie<Value> {
  for (let i = 0; i < numbers.length; i++) {
    const number = numbers[i]
    trie = trie.at(
      typeof number === 'number' ? number : remembered(fractionKeys, number, () => numKey(number)),
    )
  }
  return trie
}

function numbersKey(numbers: readonly Num[]): string {
  return `,${numbers.map(numKey).join()}`
}
