/**
 * What the duel solver is known to understand. It is an allow-list: a duel with any other field, effect, event
 * or name goes to the general rules, so a new mechanic is slow in duels until it is added here, and never wrong.
 */
import { namesIn, type Formula } from '../formula/expr'
import { FIGHTER_STATE } from '../formula/scope'
import { memoize } from '../memo'
import { formulasOf } from '../project/formulas-of'
import type { Effect, Equipped, Move, Perk, Rules } from '../project/resolved'
import type { Pairing } from './fighters/armament'
import type { Outfit } from './fighters/outfit'

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/))

// With one foe there is nothing to aim at, and with one battle nothing resets.
const RULES =
  words(`health slots rolls values outcomes damage ammoScore extras initiative tempo counters effects
  aim unmodelled`)
const COUNTER = words('name start max absorbs resets')
const ROW =
  words(`id name tags stats perks moves class accuracy damage damageType minRange optimalRange maxRange
  shots clip ammo slot health defense hitPenalty rating primeType primeRating weakType weakRating resist hexes
  aim unmodelled`)
const MOVE =
  words(`id name when cooldown continues effects accuracy damage damageType shots minRange optimalRange
  tags stats unmodelled`)
const EFFECTS: Partial<Record<Effect['kind'], ReadonlySet<string>>> = {
  modifier: words('kind stat add'),
  status: words('kind on chance cooldown apply amount turns'),
  change: words('kind on chance cooldown change by who'),
  copy: words('kind copy'),
}
const EVENTS = words('attack hit hitTaken turn')
const RECIPIENTS = words('self foe')

const BARE_NAMES =
  words(`level turn distance accuracy hitPenalty rangePenalty defense armor resist bonus x reroll
  multiplier dealt`)
const FIGHTERS = words('self foe attacker target')
const STATE = words('health maxHealth bleeding stunned afraid hitsTaken turnsFiring armor')

function hasOnly(fields: ReadonlySet<string> | undefined, value: object): boolean {
  const isLeftOut = (field: unknown): boolean =>
    field === undefined || (field instanceof Map && field.size === 0)
  return Object.entries(value).every(([key, field]) => fields?.has(key) || isLeftOut(field))
}

/** What a duel under one set of rules may hold. */
class AllowList {
  readonly allowsRules: boolean
  private readonly ownNames: ReadonlySet<string>
  private readonly verdicts = new WeakMap<object, boolean>()

  constructor(rules: Rules) {
    const { rolls, values, outcomes, extras, counters, initiative } = rules
    this.ownNames = new Set([...rolls, ...values, ...outcomes].map(({ name }) => name))
    const formulas = [
      rules.damage,
      rules.ammoScore,
      rules.tempo,
      typeof initiative === 'string' ? null : initiative,
      ...[...values, ...extras].map(({ formula }) => formula),
      ...outcomes.flatMap(({ chance, multiplier }) => [chance, multiplier]),
    ]
    this.allowsRules =
      hasOnly(RULES, rules) &&
      counters.every((counter) => hasOnly(COUNTER, counter)) &&
      formulas.every((formula) => formula === null || this.allowsFormula(formula)) &&
      rules.effects.every((effect) => this.allowsEffect(effect, false))
  }

  allowsRow(row: Equipped): boolean {
    return memoize(
      this.verdicts,
      row,
      () =>
        hasOnly(ROW, row) && this.allowsPerks(row.perks) && row.moves.every((move) => this.allowsMove(move)),
    )
  }

  allowsOutfit(outfit: Outfit): boolean {
    return memoize(
      this.verdicts,
      outfit,
      () => outfit.pieces.every((piece) => this.allowsRow(piece)) && this.allowsPerks(outfit.perks),
    )
  }

  allowsPerks(perks: readonly Perk[]): boolean {
    return perks.every((perk) =>
      memoize(this.verdicts, perk, () => perk.effects.every((effect) => this.allowsEffect(effect, false))),
    )
  }

  private allowsMove(move: Move): boolean {
    return (
      hasOnly(MOVE, move) &&
      this.allowsFormula(move.when) &&
      move.effects.every((effect) => this.allowsEffect(effect, true))
    )
  }

  private allowsEffect(effect: Effect, isOfMove: boolean): boolean {
    return (
      hasOnly(EFFECTS[effect.kind], effect) &&
      (!('on' in effect) || EVENTS.has(effect.on) || (isOfMove && effect.on === 'use')) &&
      (effect.kind !== 'change' || RECIPIENTS.has(effect.who)) &&
      formulasOf(effect).every((formula) => this.allowsFormula(formula))
    )
  }

  private allowsFormula({ expr }: Formula): boolean {
    return [...namesIn(expr)].every((name) => {
      const [owner, field, key] = name.split('.') as [string, string?, string?]
      if (field === undefined) return BARE_NAMES.has(name) || this.ownNames.has(name)
      if (!FIGHTERS.has(owner)) return false
      return key === undefined ? STATE.has(field) || !Object.hasOwn(FIGHTER_STATE, field) : field === 'tags'
    })
  }
}

const lists = new WeakMap<Rules, AllowList>()

function allowListOf(rules: Rules): AllowList {
  return memoize(lists, rules, () => new AllowList(rules))
}

/** Whether the duel solver can take this pairing, leaving its armor aside. */
export function isPlainPairing({ project, rules, tier, weapon, enemy }: Omit<Pairing, 'ammo'>): boolean {
  const list = allowListOf(rules)
  return (
    project.hero === undefined &&
    list.allowsRules &&
    list.allowsRow(weapon) &&
    list.allowsRow(enemy) &&
    list.allowsPerks(tier.weaponClasses.get(weapon.class ?? '')?.perks ?? [])
  )
}

export function isPlainOutfit(rules: Rules, outfit: Outfit): boolean {
  return allowListOf(rules).allowsOutfit(outfit)
}

export function isPlainDuel(pairing: Pairing, outfit: Outfit): boolean {
  return isPlainPairing(pairing) && isPlainOutfit(pairing.rules, outfit)
}

/** Whether it can take the pairing in any armor of its tier. */
export function isPlainInAnyArmor(pairing: Omit<Pairing, 'ammo'>): boolean {
  const { rules, tier } = pairing
  const list = allowListOf(rules)
  return (
    isPlainPairing(pairing) &&
    tier.armor.every((piece) => list.allowsRow(piece)) &&
    [...tier.armorClasses.values()].every(({ perks }) => list.allowsPerks(perks))
  )
}
