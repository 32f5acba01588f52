import { evaluate } from '../../formula/evaluate'
import type { Formula } from '../../formula/expr'
import { sum, toFloat, type Num } from '../../formula/num'
import { unlessItFails } from '../../problem'
import type { Enemy, Hero, Party, Project, Row, Tier } from '../resolved'

/** Why a cost is out of a fighter's reach, where that is known. */
export type Shortfall = (name: string, cost: number) => string | undefined

/** What the fighter can never have enough of. It says nothing where gear, levels or rates leave any doubt. */
export function shortfallOf(
  { rules }: Project,
  tier: Tier,
  row: Hero | Enemy,
  sides: readonly Party[],
  replenished: ReadonlySet<string>,
): Shortfall {
  const isHero = !('hexes' in row)
  const members = sides.flatMap(({ members }) => members.filter(({ id }) => id === row.id))
  const ids = isHero ? [row.weapon, row.offhand, ...row.armor] : [row.weapon]
  const gear = [...tier.weapons, ...tier.armor].filter(({ id }) => ids.includes(id))
  const isSettled =
    !rules.statRules &&
    !('level' in row) &&
    gear.length === ids.filter(Boolean).length &&
    [row, ...gear].every((part) => !part.rates && !('ammo' in part && part.ammo.length > 0)) &&
    members.every(({ level, weapon, armor }) => !level && !weapon && !armor)
  const parts: Pick<Row, 'stats'>[] = [row, ...gear, ...(isHero ? [tier] : [])]
  const read = (name: string): Num =>
    name === 'level' ? tier.level : sum(parts.map(({ stats }) => stats.get(name.slice('self.'.length)) ?? 0))
  const valueOf = (formula: Formula): number =>
    Math.floor(toFloat(unlessItFails(() => evaluate(formula, read)) ?? Infinity))

  return (name, cost) => {
    if (name === 'health') {
      const formula = isHero ? (row.health ?? rules.health) : null
      const health = formula ? valueOf(formula) : (row.health as number)
      return isSettled && cost >= health ? `it has ${health} and must keep 1` : undefined
    }
    const counter = rules.counters.find((each) => each.name === name)
    if (counter) {
      if (!isSettled || counter.costRate || counter.follows) return undefined
      const most = Math.min(valueOf(counter.max), replenished.has(name) ? Infinity : valueOf(counter.start))
      return cost > most ? `it never has more than ${Math.max(0, most)}` : undefined
    }
    const own = sides.filter((side) => side.members.some(({ id }) => id === row.id))
    return own.length > 0 && own.every(({ supplies }) => (supplies.get(name) ?? 0) < cost)
      ? 'no side that it is on has as many'
      : undefined
  }
}
