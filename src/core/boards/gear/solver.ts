import type { Row } from '../../project/resolved'
import { tierIn } from '../../project/tiers'
import type { Solver } from '../board'
import { lookCloser } from './closer-look'
import type { GearDetail } from './detail'
import { measureCell } from './measure'
import { hitsToFell, needs, participants } from './participants'
import { checkTierSize, cellKey } from './plan'
import { sweepArmor } from './sweep-armor'

export const gearSolver: Solver<GearDetail> = {
  axes: (_project, { weapons, enemies }) => ({ rows: weapons, columns: enemies }),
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
    if (list === 'weapons' || list === 'enemies') return id === (list === 'weapons' ? row : column)
    if (list === 'armor') return isIn(tierIn(project, tier).armor)
    return list !== 'ammo' || isIn(tierIn(project, tier).weapons.find((each) => each.id === row)?.ammo)
  },
}
