/** The traits of an actor, a class, gear, an enemy or a state, as a row's fields. */
import { decimalAt, tidy, unlessEmpty, within, type Draft, type Sourced } from '../origin'
import { EX_PARAMS, FLAG, SP_PARAMS, TRAIT } from './codes'
import { noteTagReasons, type Context } from './context'
import { KNOCKOUT, PARAMS, type TraitHolder } from './database'
import { debuffId, ratedStat, skillId, stateId } from './names'

type Amounts = Record<string, Sourced<number> | number>

const KNOWN_CODES: ReadonlySet<number> = new Set(Object.values(TRAIT))
const LUCK = 'max(0, 1 + (self.luk - target.luk) / 1000)'

/** A trigger that knocks its target out, with the chance that the game gives a state. */
export function knockout(chance: string, isResisted: boolean): string {
  return `${chance}${isResisted ? ` * target.knockoutRate * ${LUCK}` : ''} * (not target.immortal)`
}
export const FELLS = { on: 'hit', change: 'health', who: 'target', by: '-target.maxHealth' } as const

function valueOf(amount: Sourced<number> | number | undefined, otherwise: number): number {
  return typeof amount === 'object' ? amount.value : (amount ?? otherwise)
}

/** Several traits may bear on one number. A tuned value goes back into the last of them. */
export class Traits {
  readonly stats: Amounts = {}
  readonly elements: string[] = []
  /** The tags of the skills that it seals. */
  readonly seals: string[] = []
  readonly grants: string[] = []
  /** One for each trait that adds a state to an attack. */
  readonly attackEffects: Draft[] = []
  readonly immunities: number[] = []
  readonly unmodelled: string[] = []
  private attackSkill: number = 0
  private readonly rates: Amounts = {}
  private readonly damageRates: Amounts = Object.create(null) as Amounts
  private readonly statusRates: Amounts = {}
  private readonly extraActions: Sourced<number>[] = []

  constructor(
    private readonly context: Context,
    holders: readonly TraitHolder[],
  ) {
    for (const holder of holders) {
      holder.traits.forEach((_, index) => this.take(holder, index))
      this.unmodelled.push(...noteTagReasons(context, holder.note))
    }
    if (valueOf(this.stats.cnt, 0) > 0) this.unmodelled.push('Counterattacks are left out.')
    if (valueOf(this.stats.mrf, 0) > 0) this.unmodelled.push('Magic reflection is left out.')
  }

  /** Of several, the game takes the one with the highest number. */
  get basicSkill(): string | undefined {
    return this.attackSkill > 0 ? skillId(this.attackSkill) : undefined
  }

  /** The fields that every row with traits has, but for its stats and elements. */
  get fields(): Draft {
    return {
      rates: unlessEmpty(this.rates),
      damageRates: unlessEmpty(this.damageRates),
      statusRates: unlessEmpty(this.statusRates),
      extraActions: unlessEmpty(this.extraActions),
      unmodelled: unlessEmpty([...new Set(this.unmodelled)]),
    }
  }

  private take(holder: TraitHolder, index: number): void {
    const { names, database } = this.context
    const { code, dataId } = holder.traits[index]
    const value = holder.traits[index].value ?? 0
    const spot = within(holder.spot, 'traits', index, 'value')
    const add = (stat: string | undefined): void => {
      if (stat === undefined) return
      const rest = valueOf(this.stats[stat], 0)
      this.stats[stat] = decimalAt(spot, rest + value, rest === 0 ? {} : { offset: -rest })
    }
    const multiply = (rates: Amounts, name: string | undefined): void => {
      if (name === undefined) return
      const rest = valueOf(rates[name], 1)
      if (value < 0) this.unmodelled.push('A rate below 0 counts as 0.')
      if (rest !== 0)
        rates[name] = decimalAt(spot, rest * Math.max(0, value), rest === 1 ? {} : { scale: tidy(1 / rest) })
    }
    const isState = dataId > KNOCKOUT && database.States.has(dataId)
    const isParam = dataId in PARAMS

    // prettier-ignore
    switch (code) {
      case TRAIT.elementRate: return multiply(this.damageRates, names.element(dataId))
      case TRAIT.debuffRate: return multiply(this.statusRates, isParam ? debuffId(dataId) : undefined)
      case TRAIT.stateRate: return dataId === KNOCKOUT ? multiply(this.rates, 'knockoutRate') : multiply(this.statusRates, isState ? stateId(dataId) : undefined)
      case TRAIT.stateResist: return dataId === KNOCKOUT ? this.makeImmortal() : void (isState && this.immunities.push(dataId))
      case TRAIT.parameter: return multiply(this.rates, isParam ? ratedStat(dataId) : undefined)
      case TRAIT.exParameter: return add(EX_PARAMS[dataId])
      case TRAIT.spParameter: return multiply(this.rates, SP_PARAMS[dataId])
      case TRAIT.attackElement: return void this.elements.push(names.element(dataId))
      case TRAIT.attackState: add(names.inflicts(dataId)); return this.addAttackState(dataId)
      case TRAIT.attackSpeed: return add('attackSpeed')
      case TRAIT.attackTimes: return add('attackTimes')
      case TRAIT.attackSkill: return void (this.attackSkill = Math.max(dataId, this.attackSkill))
      case TRAIT.sealSkillType: return void this.seals.push(names.skillType(dataId))
      case TRAIT.sealSkill: return void this.seals.push(names.skill(dataId))
      case TRAIT.addSkill: return void this.grants.push(names.grants(dataId))
      case TRAIT.actionTimes: return void this.extraActions.push(decimalAt(spot, value))
      case TRAIT.specialFlag: return this.takeFlag(dataId, 'actions' in holder)
    }
    if (!KNOWN_CODES.has(code))
      this.unmodelled.push(`Trait ${code} is not one of RPG Maker's own, and is left out.`)
  }

  private makeImmortal(): void {
    this.stats.immortal = 1
    this.unmodelled.push('Where the game keeps an immortal fighter standing at 0 HP, it has 1 here.')
  }

  private addAttackState(id: number): void {
    const chance = `skill.attackStates * self.${this.context.names.inflicts(id)}`
    this.attackEffects.push(
      id === KNOCKOUT
        ? { ...FELLS, chance: knockout(chance, true) }
        : { on: 'hit', apply: stateId(id), chance },
    )
  }

  private takeFlag(flag: number, isEnemy: boolean): void {
    if (flag === FLAG.guard) this.stats.guarding = 1
    else if (flag === FLAG.preserveTp) this.stats.keepsTp = 1
    else if (flag === FLAG.substitute) this.unmodelled.push('Substituting for weakened allies is left out.')
    else if (flag === FLAG.autoBattle && !isEnemy)
      this.unmodelled.push("Auto battle follows the hero's tactics, and not the game's own choice.")
  }
}
