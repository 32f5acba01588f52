/** The one shot that the lab fires under each rule set, with every input held but the one on the axis. */
import type { Matchup } from '../combat/options'
import { diceOf, type Dice } from '../combat/shots/dice'
import { shotOf, type Shot, type ShotInputs } from '../combat/shots/shot'
import { damageInputs } from '../combat/shots/spread'
import { other, PLAYER, type Side } from '../combat/variables'
import { DuelStart, startOf } from '../explain/duel-start'
import * as num from '../formula/num'
import type { Num } from '../formula/num'
import { readRoll } from '../formula/roll'
import { FormulaError } from '../formula/tokens'
import { InputError } from '../problem'
import type { Project, Rules } from '../project/resolved'
import { EDGE } from './edge'

const PLAIN_DAMAGE = '100'
const PLAIN_HEALTH = 300
/** For a stat that only an extra reads and that nobody has, so that the extra still shows its shape. */
const PLAIN_EXTRA = 10

export interface ProbeSetting {
  readonly matchup: Matchup | null
  /** Whose shot of the matchup. Null is a plain shot, which takes only the player's custom stats from it. */
  readonly attacker: Side | null
  readonly pins: readonly (readonly [name: string, value: number])[]
  readonly damage?: string
  readonly health?: number
}

export interface Probe {
  /** Everything that the rule sets read. */
  readonly held: ReadonlyMap<string, Num>
  readonly dice: Dice
  readonly flatDamage: Num
  readonly ignoreArmor: number
  readonly health: number
  /** In one attack. */
  readonly shots: number
}

function shotsOf(rules: Rules): Shot[] {
  return [shotOf(rules), ...rules.extras.map(({ formula }) => shotOf(rules, formula))]
}

function readDice(text: string): Dice {
  try {
    const roll = readRoll(/^\d+$/.test(text) ? `${text}-${text}` : text)
    if (roll) return diceOf(roll)
  } catch (error) {
    if (error instanceof FormulaError) throw new InputError(`Damage roll: ${error.message}`)
    throw error
  }
  throw new InputError('Damage roll: write a number, a range such as 8-12, or dice such as 2d6+3.')
}

function plainValue(name: string, health: number): number {
  if (/\.(health|maxHealth)$/.test(name)) return health
  return name === 'level' || name === 'turn' ? 1 : 0
}

/** The first project is the one whose fighters fire. The others add the inputs that only their rules read. */
export function probeOf(projects: readonly Project[], setting: ProbeSetting): Probe {
  const { matchup, attacker } = setting
  const side = attacker ?? PLAYER
  const duelStarts = projects.map((project) => matchup && startOf(project, matchup))
  const real = attacker === null ? null : duelStarts[0]
  const opening = real?.shot(side)
  const health = setting.health ?? opening?.health[other(side)] ?? PLAIN_HEALTH

  const held = new Map<string, Num>()
  projects.forEach(({ rules }, index) => {
    for (const shot of shotsOf(rules)) {
      const inputs = duelStarts[index]?.shot(side, {}, shot).inputs
      const names = shot === shotOf(rules) ? damageInputs(rules) : shot.inputs
      for (const name of names.filter((input) => !held.has(input))) {
        const isStat = name.includes('.') && !/\.(health|maxHealth|armor)$/.test(name)
        const value = inputs && (real || isStat) ? inputs.read(name) : plainValue(name, health)
        const isIdleExtra = !real && isStat && value === 0 && shot !== shotOf(rules)
        held.set(name, isIdleExtra ? PLAIN_EXTRA : value)
      }
    }
  })
  for (const [name, value] of setting.pins) if (held.has(name)) held.set(name, num.fromFloat(value))
  return {
    held,
    health,
    dice: setting.damage ? readDice(setting.damage) : (opening?.inputs.dice ?? readDice(PLAIN_DAMAGE)),
    flatDamage: opening?.inputs.flatDamage ?? 0,
    ignoreArmor: opening?.inputs.ignoreArmor ?? 0,
    shots:
      (real instanceof DuelStart ? real.script.parts[side].attacks[0] : real?.strike(side, 0))?.shots ?? 1,
  }
}

/** The probe with `axis` at `value`, and one more point of `raised`. */
export function inputsAt(probe: Probe, axis: string, value: number, raised?: string): ShotInputs {
  const held = (name: string): Num => probe.held.get(name) ?? 0
  const moved = axis === EDGE ? 'accuracy' : axis
  const position = num.add(num.fromFloat(value), axis === EDGE ? held('defense') : 0)
  const read = (name: string): Num => num.add(name === moved ? position : held(name), Number(name === raised))
  return { read, dice: probe.dice, flatDamage: probe.flatDamage, ignoreArmor: probe.ignoreArmor }
}
