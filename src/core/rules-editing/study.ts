/** What one or two rule sets make of the same shot, along one of its inputs. */
import { lowestResult, resultCount } from '../combat/shots/dice'
import { meanOf, type Distribution } from '../combat/shots/distribution'
import { shotOf } from '../combat/shots/shot'
import { MISS } from '../combat/shots/shot-table'
import { damageDealt } from '../combat/shots/spread'
import { toFloat } from '../formula/num'
import { unlessFaulty } from '../problem'
import type { Project, Rules } from '../project/resolved'
import { axesOf, usualRange, valuesAcross, type Range } from './axis'
import { chanceToFell } from './felling'
import { inputsAt, probeOf, type Probe, type ProbeSetting } from './probe'

export interface StudyQuestion extends ProbeSetting {
  /** One that the rules do not read gives way to the usual one. */
  readonly axis?: string
  readonly range?: Range
  readonly attacks: number
}

export interface StudyPoint {
  /** In the order of the outcomes. */
  readonly chances: readonly number[]
  readonly miss: number
  readonly mean: number
  /** The standard deviation of the damage, a miss counting 0. */
  readonly deviation: number
  readonly felled: number | null
  /** For each lever, the share by which one more point of it changes the mean damage. */
  readonly worth: readonly (number | null)[]
  readonly extras: readonly number[]
}

export interface RuleStudy {
  readonly outcomes: readonly string[]
  readonly extras: readonly string[]
  /** One for each of the study's values; null where a formula fails. */
  readonly points: readonly (StudyPoint | null)[]
}

export interface Study {
  readonly axis: string
  readonly axes: readonly string[]
  readonly range: Range
  readonly values: readonly number[]
  readonly held: readonly (readonly [name: string, value: number])[]
  readonly damage: Range
  readonly health: number
  readonly attacks: number
  readonly levers: readonly string[]
  readonly ruleSets: readonly RuleStudy[]
  /** The first formula that failed at some value, and why. */
  readonly fault: string | null
}

type Frame = Pick<Study, 'axis' | 'attacks' | 'levers'> & { readonly probe: Probe }

function deviationOf({ values, chances }: Distribution, mean: number): number {
  return Math.sqrt(values.reduce((total, value, i) => total + chances[i] * (value - mean) ** 2, 0))
}

function pointAt(rules: Rules, { probe, axis, attacks, levers }: Frame, value: number): StudyPoint {
  const inputs = inputsAt(probe, axis, value)
  const table = shotOf(rules).table(inputs)
  const damage = damageDealt(rules, inputs)
  const mean = meanOf(damage)
  const worthOf = (lever: string): number =>
    meanOf(damageDealt(rules, inputsAt(probe, axis, value, lever))) / mean - 1
  return {
    chances: rules.outcomes.map((_, outcome) => table.chanceOf(outcome)),
    miss: table.chanceOf(MISS),
    mean,
    deviation: deviationOf(damage, mean),
    felled: chanceToFell(damage, probe.health, attacks * probe.shots),
    worth: levers.map((lever) => (mean > 0 ? unlessFaulty(() => worthOf(lever)) : null)),
    extras: rules.extras.map(({ formula }) => meanOf(shotOf(rules, formula).table(inputs).amounts)),
  }
}

function leversOf({ held }: Probe, axis: string): string[] {
  const toHit = ['accuracy', 'defense'].filter((name) => held.has(name))
  return axis === 'armor' || toHit.length === 0 ? ['armor'].filter((name) => held.has(name)) : toHit
}

export async function studyRules(
  projects: readonly Project[],
  question: StudyQuestion,
  checkpoint?: () => Promise<void>,
): Promise<Study> {
  const probe = probeOf(projects, question)
  const allRules = projects.map(({ rules }) => rules)
  const axes = axesOf(probe)
  const axis = axes.find((name) => name === question.axis) ?? axes[0]
  const range = question.range ?? usualRange(allRules, probe, axis)
  const values = valuesAcross(range)
  const frame = { axis, attacks: question.attacks, levers: leversOf(probe, axis) }

  let fault: string | null = null
  const ruleSets: RuleStudy[] = []
  for (const rules of allRules) {
    const points: (StudyPoint | null)[] = []
    for (const value of values) {
      await checkpoint?.()
      const note = (message: string): void => void (fault ??= `Where ${axis} is ${value}: ${message}`)
      points.push(unlessFaulty(() => pointAt(rules, { ...frame, probe }, value), note))
    }
    const [outcomes, extras] = [rules.outcomes, rules.extras].map((list) => list.map(({ name }) => name))
    ruleSets.push({ outcomes, extras, points })
  }
  const lowest = lowestResult(probe.dice) + toFloat(probe.flatDamage)
  return {
    ...frame,
    axes,
    range,
    values,
    held: [...probe.held].map(([name, value]) => [name, toFloat(value)]),
    damage: [lowest, lowest + resultCount(probe.dice) - 1],
    health: probe.health,
    ruleSets,
    fault,
  }
}
