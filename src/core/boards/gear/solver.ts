import { mayWear } from '../../project/resolve/heroes'
import type { Row } from '../../project/resolved'
import { tierIn } from '../../project/tiers'
import type { Solver } from '../board'
import { lookCloser } from './closer-look'
import type { GearDetail } from './detail'
import { heroOf } from './general-armor'
import { measureCell } from './measure'
import { hitsToFell, needs, participants } from './participants'
import { checkTierSize, cellKey } from './plan'
import { sweepArmor } from './sweep-armor'

export const gearSolver: Solver<GearDetail> = {
  axes(project, tier) {
    const classes = heroOf(project, tier)?.weaponClasses
    const rows = classes ? tier.weapons.filter((weapon) => mayWear(classes, weapon.class)) : tier.weapons
    return { rows, columns: tier.enemies }
  },
  checkSize: checkTierSize,
  key: cellKey,
  solve: sweepArmor,
  lookCloser,
  measure: measureCell,
  participants,
  hitsToFell,
  needs,

  mayReach(project, { list, id }, { tier, row, column }) {
    const isIn = (rows: readonly Row[] = []): boolean => rows.some((each) => each.id === id)
    const own = tierIn(project, tier)
    const holdsOtherWeapon =
      heroOf(project, own)?.offhand ?? own.enemies.find((each) => each.id === column)?.weapon
    if (holdsOtherWeapon !== undefined && (list === 'weapons' || list === 'ammo')) return true
    if (list === 'weapons' || list === 'enemies') return id === (list === 'weapons' ? row : column)
    if (list === 'armor') return isIn(own.armor)
    return list !== 'ammo' || isIn(own.weapons.find((each) => each.id === row)?.ammo)
  },
}
