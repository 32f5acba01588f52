/** Puts two sides face to face, which settles ammunition, terrain and copies. */
import type { Num } from '../../formula/num'
import { InputError } from '../../problem'
import type { Ammo, Party, Rules } from '../../project/resolved'
import { ammoScores, bestAmmo, type AmmoScore } from '../fighters/ammo'
import { statOf } from '../fighters/terms'
import { both, other, type Both, type Side } from '../variables'
import { armorOf, isHero, sheetOf, type Recruit } from './sheet'
import type { Sheet, Team } from './types'

export interface Recruited {
  readonly party: Party
  /** One for each member, whatever its count. */
  readonly recruits: readonly Recruit[]
}

export function lineupOf(rules: Rules, sides: Both<Recruited>): Both<Team> {
  const terrain = sides[1].party.terrain ?? sides[0].party.terrain
  const sheet = (recruit: Recruit, ammo: Ammo | null, model: Sheet | null = null): Sheet =>
    sheetOf(rules, recruit, { ammo, terrain, model: model?.usual ?? null })
  const loaded = both((side) => sides[side].recruits.map((recruit) => ammoOf(rules, sides, side, recruit)))
  const models = both((side) => sheet(sides[side].recruits[0], loaded[side][0]))
  return both((side) => {
    const { party, recruits } = sides[side]
    const fighters = recruits.flatMap((recruit, index) =>
      Array<Sheet>(recruit.member.count).fill(sheet(recruit, loaded[side][index], models[other(side)])),
    )
    return { id: party.id, name: party.name, fighters, supplies: party.supplies }
  })
}

function ammoOf(rules: Rules, sides: Both<Recruited>, side: Side, recruit: Recruit): Ammo | null {
  const { member, weapon } = recruit
  if (member.ammo !== undefined) {
    const issued = weapon?.ammo.find(({ id }) => id === member.ammo)
    if (issued) return issued
    throw InputError.at(
      recruit.cast.placeOf(member, 'ammo'),
      `The weapon of "${member.id}" does not accept the ammunition "${member.ammo}".`,
    )
  }
  return bestAmmo(weapon?.ammo ?? [], () => ammoScoresIn(rules, sides, side, recruit))
}

/** Against the first enemy on the other side. With none there, all score alike. */
export function ammoScoresIn(
  rules: Rules,
  sides: Both<Recruited>,
  side: Side,
  recruit: Recruit,
): AmmoScore[] {
  const { weapon, cast } = recruit
  const foe = sides[other(side)].recruits.find(({ row }) => !isHero(row))
  if (!weapon || !foe || isHero(foe.row)) return weapon?.ammo.map((ammo) => ({ ammo, score: 0 })) ?? []
  const bare = (who: Recruit, ammo: Ammo | null): Sheet =>
    sheetOf(rules, who, { ammo, terrain: null, model: null })
  const target = bare(foe, foe.weapon?.ammo[0] ?? null)
  const standing = (of: Side): number =>
    sides[of].recruits.reduce((count, { member }) => count + member.count, 0)

  const atTheStart = (ammo: Ammo, name: string): Num => {
    const [owner, field, key] = name.split('.')
    if (owner === 'skill') return 0
    if (owner === 'supplies') return sides[side].party.supplies.get(field) ?? 0
    if (owner === 'allies' || owner === 'foes')
      return field === 'health' ? 1 : standing(owner === 'allies' ? side : other(side))
    const sheet = owner === 'target' ? target : bare(recruit, ammo)
    const gear = owner === 'target' ? [target] : [weapon, ammo]
    if (key !== undefined && field === 'tags') return Number(gear.some(({ tags }) => tags.includes(key)))
    if (key !== undefined) return field === 'resist' && owner === 'target' ? (target.resist.get(key) ?? 0) : 0
    if (field === 'health' || field === 'maxHealth') return sheet.maxHealth
    if (field === 'armor') return owner === 'target' ? armorOf(target, ammo.damageType) : 0
    return (
      sheet.counters[rules.counters.findIndex((counter) => counter.name === field)]?.start ??
      statOf(gear, field)
    )
  }
  return ammoScores({ rules, tier: cast.tier, weapon, enemy: { ...foe.row, tags: target.tags } }, atTheStart)
}
