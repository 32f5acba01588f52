import { mean, ROUNDING } from '../../arithmetic'
import { isShare } from '../../measures'
import type { Measure } from '../../measures'
import type { Pair } from '../../boards/gear/detail'
import type { ArmorChoice } from '../../boards/gear/detail'
import type { Offender, Results, Verdict } from './outcome'
import { armorOf, type Goal, type GoalPlan, type Selection } from './plan'

type Reading = Pick<Offender, 'tier' | 'weapon' | 'enemy' | 'value'>

/** The best weapon goes by win chance, as the best armor does. Among those that tie, as at 100%, the measure decides. */
export async function bestOf(
  pairs: readonly Pair[],
  measure: Measure,
  armor: ArmorChoice,
  results: Results,
): Promise<Pair> {
  const leaders = async (among: readonly Pair[], by: Measure): Promise<Pair[]> => {
    const sign = by === 'turnsToKill' || by === 'meanTurns' ? -1 : 1
    const marks = (await results.measure(among, by, armor)).map((value) =>
      value === null ? -Infinity : sign * value,
    )
    const top = marks.reduce((most, mark) => Math.max(most, mark))
    return among.filter((_, at) => marks[at] >= top - ROUNDING)
  }
  return (await leaders(await leaders(pairs, 'win'), measure))[0]
}

async function readEnemy(goal: Goal, all: readonly Pair[], results: Results): Promise<Reading[]> {
  const armor = armorOf(goal)
  const pairs = goal.with === 'bestWeapon' ? [await bestOf(all, goal.measure, armor, results)] : all
  const values = await results.measure(pairs, goal.measure, armor)
  const readings = pairs.flatMap((pair, index) =>
    values[index] === null ? [] : [{ ...pair, value: values[index] }],
  )
  if (goal.with !== 'averageWeapon' || readings.length === 0) return readings
  return [{ tier: all[0].tier, enemy: all[0].enemy, value: mean(readings.map(({ value }) => value)) }]
}

function offence({ min = -Infinity, max = Infinity, measure }: Goal, reading: Reading): Offender[] {
  const { value } = reading
  if (value >= min - ROUNDING && value <= max + ROUNDING) return []
  const edge = value < min ? min : max
  const shortfall = Math.abs(value - edge) / (isShare(measure) ? 1 : Math.max(value, edge))
  return [{ ...reading, fault: value < min ? 'tooLow' : 'tooHigh', shortfall }]
}

export function pairsIn({ tier, weapons, enemies }: Selection): Pair[] {
  return enemies.flatMap((enemy) => weapons.map((weapon) => ({ tier, weapon, enemy })))
}

export async function judgeBand({ goal, selections }: GoalPlan, results: Results): Promise<Verdict> {
  const readings: Reading[] = []
  let unsolved = 0
  for (const selection of selections) {
    const wins = await results.measure(pairsIn(selection), 'win', { kind: 'best' })
    unsolved += wins.filter((win) => win === null).length
    for (const enemy of selection.enemies)
      readings.push(...(await readEnemy(goal, pairsIn({ ...selection, enemies: [enemy] }), results)))
  }
  return {
    checked: readings.length,
    unsolved,
    offenders: readings.flatMap((reading) => offence(goal, reading)),
  }
}
