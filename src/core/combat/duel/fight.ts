import { numKey, type Num } from '../../formula/num'
import { RecentCache, memoize, Trie } from '../../memo'
import type { Enemy, Terrain } from '../../project/resolved'
import { contentKey, hashText } from '../content-key'
import { armamentsOf, type Armament, type Pairing } from '../fighters/armament'
import {
  enemyOf,
  fixedValue,
  playerOf,
  shotNumbers,
  variesWithGear,
  type Fighter,
  type ShotNumbers,
} from '../fighters/fighter'
import type { Outfit } from '../fighters/outfit'
import { fixedReadsOf, outlineOf, scriptOf, type Outline, type Script } from './automaton/script'
import { shieldsAsHealth } from './automaton/shields'
import { independentSlices, sliceFor } from './automaton/slice'
import { Offense } from '../shots/offense'
import { planOffense, type OffensePlan } from '../shots/offense-plan'
import { shotOf } from '../shots/shot'
import { both, ENEMY, PLAYER, SIDES, type Both, type Side, type Variable } from '../variables'

/** A fight's script, and the smaller forms of it that the solvers run. Fights with equal keys share one set. */
export interface ScriptSet {
  readonly key: string
  readonly whole: Script
  /** Without what cannot affect either fighter's health. */
  readonly trimmed: Script
  /** For each side, the script of its own health alone; null where the two are coupled. */
  readonly apart: Both<Script> | null
  /** The set without the shields that count as health, and how much that is. Null where none does. */
  readonly unshielded: { readonly scripts: ScriptSet; readonly points: Both<number> } | null
}

function scriptSetOf(key: string, whole: Script): ScriptSet {
  const bare = shieldsAsHealth(whole)
  return {
    key,
    whole,
    trimmed: sliceFor(whole, SIDES),
    apart: independentSlices(whole),
    unshielded: bare && { scripts: scriptSetOf(`${key}-`, bare.script), points: bare.points },
  }
}

/**
 * One duel with everything settled: weapon, ammunition, outfit, enemy and terrain. It holds only what the rules
 * read, so different loadouts can give equal fights, which are solved once.
 */
export class Fight {
  constructor(
    readonly scripts: ScriptSet,
    /** By attacker. */
    readonly offenses: Both<Offense>,
    readonly maxHealth: Both<number>,
  ) {}

  /** Equal for fights that are equal in all that the rules and perks read. It also seeds the sampler. */
  get key(): string {
    const { scripts, offenses, maxHealth } = this
    return `${scripts.key}${offenses[0].key}${offenses[1].key}${maxHealth[0]},${maxHealth[1]}`
  }

  /** It ends alike, but the player's health left then holds the shield too. */
  withShieldsAsHealth(): Fight {
    const { unshielded } = this.scripts
    if (!unshielded) return this
    const maxHealth = both((side) => this.maxHealth[side] + unshielded.points[side])
    return new Fight(unshielded.scripts, this.offenses, maxHealth)
  }

  /** Only for a fight in which nothing reads that health. */
  withPlayerHealth(health: number): Fight {
    return new Fight(this.scripts, this.offenses, [health, this.maxHealth[ENEMY]])
  }

  /** This fight's entry in a cache of the fights against one enemy. It is quicker than building `key`. */
  within<Value>(fights: Trie<Value>): Trie<Value> {
    const { scripts, offenses, maxHealth } = this
    return fights.at(scripts.key).at(maxHealth[PLAYER]).at(offenses[0].key).at(offenses[1].key)
  }
}

interface SharedOutline {
  readonly outline: Outline
  readonly key: string
  /** The variables whose values `scriptOf` needs to make a script of the outline. */
  readonly reads: readonly Variable[]
}

/** A cache key for how a fighter behaves: clip, shots, ranges, moves and effects. A script reads no accuracy or damage. */
function behaviourKey({ attacks, moves, effects, clip }: Armament): string {
  let key = `(${clip}`
  for (const { shots, minRange, optimalRange } of attacks) key += `;${shots},${minRange},${optimalRange}`
  for (const move of moves) key += contentKey(move)
  for (const { effect, during } of effects) key += `;${during}${contentKey(effect)}`
  return key
}

const fractionKeys = new WeakMap<object, string>()
const outlines = new RecentCache<SharedOutline>(600)
const scriptSets = new RecentCache<ScriptSet>(600)
const offenses = new RecentCache<Offense>(2000)

interface AgainstEnemy {
  readonly enemy: Enemy
  readonly offenses: Trie<Offense>
  /** Fights by all that decides the enemy's shots in them. */
  readonly fights: Trie<Fight>
}

let latest: AgainstEnemy | undefined

/** Caches for the latest enemy only: a sweep goes enemy by enemy, and its weapons face the same enemy shots. */
function against(enemy: Enemy): AgainstEnemy {
  if (latest?.enemy !== enemy) latest = { enemy, offenses: new Trie(), fights: new Trie() }
  return latest
}

/** Builds a pairing's fights. One builder serves every outfit with the same perks and moves, and caches what they share. */
export class FightBuilder {
  readonly armaments: Both<Armament>
  readonly plans: Both<OffensePlan>
  private readonly enemy: Fighter
  private readonly shared: SharedOutline
  private readonly planKeys: Both<string>
  /** Keyed by the few numbers that differ between this builder's fights, which is much quicker than the full key. */
  private readonly ownScriptSets = new Trie<ScriptSet>()
  private readonly ownOffenses: Both<Trie<Offense>>
  /** For each side, earlier fights by all that decides its shots. Null where formulas read more of the gear than that. */
  private readonly halves: Both<Trie<Fight>> | null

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
    this.ownOffenses = both((side) => against(pairing.enemy).offenses.at(this.planKeys[side]))
    const behaviour = both((side) => behaviourKey(this.armaments[side]))
    const key = `${contentKey(rules)}${arena}${behaviour.join()}`
    this.shared = memoize(outlines, key, () => {
      const outline = this.outline()
      return { outline, key: contentKey(outline), reads: fixedReadsOf(outline) }
    })
    const reads = [...this.shared.reads, ...this.plans[PLAYER].fixed, ...this.plans[ENEMY].fixed]
    this.halves = variesWithGear(rules, reads) ? null : [new Trie(), this.fightsWithEnemysAttacks()]
  }

  fighters(outfit: Outfit, terrain: Terrain | null): Both<Fighter> {
    return [playerOf(this.pairing, this.armaments, outfit, terrain), this.enemy]
  }

  /** Most fights of a sweep are the player's shots of one earlier fight with the enemy's shots of another. */
  fight(outfit: Outfit, terrain: Terrain | null): Fight {
    if (!this.halves) return this.build(outfit, terrain)
    const own = placeOf(this.halves[PLAYER].at(terrain), outfit.hitPenalty)
    const faced = this.halves[ENEMY].at(terrain).at(outfit)
    if (!own.value || !faced.value) return (own.value = faced.value = this.build(outfit, terrain))
    const { scripts, offenses, maxHealth } = own.value
    return new Fight(scripts, [offenses[PLAYER], faced.value.offenses[ENEMY]], maxHealth)
  }

  /** An uncached script, for showing to people. A cached one may carry the perk and move names of an equal fight. */
  script(fighters: Both<Fighter>): Script {
    return scriptOf(this.outline(), this.values(fighters, this.shared.reads))
  }

  /** An uncached offense, whose modifiers carry this project's names. */
  offense(fighters: Both<Fighter>, plan: OffensePlan, key: string = ''): Offense {
    const { attacker } = plan
    return new Offense(hashText(key), plan, {
      attacks: this.armaments[attacker].attacks.map(({ dice }, i) => ({
        dice,
        numbers: shotNumbers(fighters, attacker, i),
      })),
      fixed: this.values(fighters, plan.fixed),
      arena: this.pairing.tier.arena,
      maxHealth: both((side) => (plan.readsHealth[side] ? fighters[side].maxHealth : 1)),
    })
  }

  private fightsWithEnemysAttacks(): Trie<Fight> {
    let fights = against(this.pairing.enemy).fights.at(this.planKeys[ENEMY])
    for (const { accuracy, damageType } of this.armaments[ENEMY].attacks)
      fights = placeOf(fights, accuracy).at(damageType)
    return fights
  }

  private build(outfit: Outfit, terrain: Terrain | null): Fight {
    const fighters = this.fighters(outfit, terrain)
    return new Fight(
      this.scriptsOf(fighters),
      [this.offenseOf(fighters, PLAYER), this.offenseOf(fighters, ENEMY)],
      [fighters[PLAYER].maxHealth, fighters[ENEMY].maxHealth],
    )
  }

  private outline(): Outline {
    return outlineOf(this.pairing.rules, this.pairing.tier.arena, this.armaments, this.plans)
  }

  private scriptsOf(fighters: Both<Fighter>): ScriptSet {
    const own = this.placeOfValues(this.ownScriptSets, fighters, this.shared.reads)
    return (own.value ??= this.sharedScripts(fighters))
  }

  private sharedScripts(fighters: Both<Fighter>): ScriptSet {
    const values = this.values(fighters, this.shared.reads)
    const key = this.shared.key + numbersKey([...values.values()])
    return memoize(scriptSets, key, () => scriptSetOf(hashText(key), scriptOf(this.shared.outline, values)))
  }

  private offenseOf(fighters: Both<Fighter>, attacker: Side): Offense {
    const plan = this.plans[attacker]
    let own = this.placeOfValues(this.ownOffenses[attacker], fighters, plan.fixed)
    for (let attack = 0; attack < this.armaments[attacker].attacks.length; attack++)
      own = placeOfShot(own, shotNumbers(fighters, attacker, attack))
    if (plan.readsHealth[PLAYER]) own = own.at(fighters[PLAYER].maxHealth)
    return (own.value ??= this.sharedOffense(fighters, attacker))
  }

  private sharedOffense(fighters: Both<Fighter>, attacker: Side): Offense {
    const plan = this.plans[attacker]
    const numbers = [...this.values(fighters, plan.fixed).values()]
    for (let attack = 0; attack < this.armaments[attacker].attacks.length; attack++) {
      const ofShot = shotNumbers(fighters, attacker, attack)
      for (const name of plan.numbers) numbers.push(ofShot[name])
    }
    for (const side of SIDES) if (plan.readsHealth[side]) numbers.push(fighters[side].maxHealth)
    const key = this.planKeys[attacker] + numbersKey(numbers)
    return memoize(offenses, key, () => this.offense(fighters, plan, key))
  }

  private values(fighters: Both<Fighter>, variables: readonly Variable[]): Map<Variable, Num> {
    return new Map(
      variables.map((variable) => [variable, fixedValue(fighters, this.pairing.tier.level, variable)]),
    )
  }

  private placeOfValues<Value>(
    trie: Trie<Value>,
    fighters: Both<Fighter>,
    variables: readonly Variable[],
  ): Trie<Value> {
    for (let i = 0; i < variables.length; i++)
      trie = placeOf(trie, fixedValue(fighters, this.pairing.tier.level, variables[i]))
    return trie
  }
}

function placeOf<Value>(trie: Trie<Value>, number: Num): Trie<Value> {
  return trie.at(typeof number === 'number' ? number : fractionKey(number))
}

function fractionKey(fraction: Exclude<Num, number>): string {
  return memoize(fractionKeys, fraction, () => numKey(fraction))
}

/** The numbers that armor changes come last, so that the trie branches late. */
function placeOfShot<Value>(trie: Trie<Value>, shot: ShotNumbers): Trie<Value> {
  const ofAttacker = placeOf(placeOf(placeOf(trie, shot.flatDamage), shot.accuracy), shot.bonus)
  const ofTarget = placeOf(placeOf(placeOf(ofAttacker, shot.resist), shot.defense), shot.armor)
  return placeOf(ofTarget, shot.hitPenalty)
}

function numbersKey(numbers: readonly Num[]): string {
  return `,${numbers.map(numKey).join()}`
}
