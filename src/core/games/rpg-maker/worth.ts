/** A rough measure of a skill's strength, to put a hero's skills in order. */
import { evaluate } from '../../formula/evaluate'
import { link, type Glossary } from '../../formula/link'
import { fromFloat, toFloat } from '../../formula/num'
import { parseFormula } from '../../formula/parse'
import { FormulaError } from '../../formula/tokens'
import { InputError } from '../../problem'
import { SCOPE, SP_PARAMS } from './codes'
import type { Context } from './context'
import { PARAMS, type Entry } from './database'
import type { Gear } from './loadout'

const refuse = (): never => {
  throw new FormulaError('A damage formula has no curves and no text.')
}
const GLOSSARY: Glossary = {
  constant: () => undefined,
  curve: () => undefined,
  checkName: () => undefined,
  textNumber: refuse,
}

/** What a skill deals to one target, or to all that it picks at random, when the actor meets its equal at this level. */
export function worthOf(
  { database, scripts }: Context,
  actor: Entry<'Actors'>,
  worn: readonly Gear[],
  skill: Entry<'Skills'>,
  level: number,
): number {
  const { params } = database.Classes.get(actor.classId)!
  const read = (name: string): number => {
    const [owner, field] = name.split('.')
    const stat = field === 'health' || field === 'maxHealth' ? 'mhp' : field === 'mp' ? 'mmp' : field
    const param = PARAMS.findIndex((known) => known === stat)
    if (param < 0) return field === 'level' ? level : Number(SP_PARAMS.includes(field))
    const base = params[param][Math.max(1, Math.min(level, params[param].length - 1))]
    return Math.max(
      1,
      worn.reduce((sum, gear) => sum + (owner === 'attacker' ? gear.params[param] : 0), base),
    )
  }
  const text = scripts.read(skill.damage.formula).formula
  const picks =
    skill.scope >= SCOPE.oneAtRandom && skill.scope < SCOPE.ally ? skill.scope - SCOPE.oneAtRandom + 1 : 1
  try {
    const formula = { text, expr: link(parseFormula(text), GLOSSARY), place: { path: [] } }
    const power = toFloat(evaluate(formula, (name) => fromFloat(read(name))))
    return (Math.max(0, power) * skill.repeats * picks * skill.successRate) / 100
  } catch (error) {
    if (error instanceof InputError || error instanceof FormulaError) return 0
    throw error
  }
}
