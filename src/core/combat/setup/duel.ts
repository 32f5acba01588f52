/** A duel as a battle of one against one, for the general rules. */
import { PLAIN_PLAYER } from '../../project/resolve/cast'
import type { Ammo, Cast, Member, Party, Piece, Terrain, Weapon } from '../../project/resolved'
import { ammoScores, bestAmmo, type AmmoScore } from '../fighters/ammo'
import type { Pairing } from '../fighters/armament'
import { isPlainPairing } from '../plain-duel'
import { both, PLAYER, type Both, type Side } from '../variables'
import { partyOf } from './contender'
import { ammoScoresIn } from './lineup'
import { levelOf, setUpSides } from './set-up'
import { recruit } from './sheet'
import type { BattleSetup } from './types'

type Unloaded = Omit<Pairing, 'ammo'>

type InTier = Pick<Pairing, 'project' | 'tier'>

function castOf({ project, tier }: InTier): Cast {
  return project.castAt(tier, tier.level)
}

/** The rows as the player has them: a hero may have a level of its own. */
export function playerCast(where: InTier): Cast {
  const { project, tier } = where
  return project.castAt(tier, levelOf(castOf(where), { list: 'heroes', id: project.hero ?? PLAIN_PLAYER }))
}

export function heldWeapon(pairing: Unloaded): Weapon {
  return pairing.project.hero === undefined
    ? pairing.weapon
    : playerCast(pairing).row('weapons', pairing.weapon.id)
}

function sidesOf(pairing: Unloaded, gear: Pick<Member, 'armor' | 'ammo' | 'health'>): Both<Party> {
  const { project, weapon, enemy, withoutPerks } = pairing
  const alone = (list: Member['list'], id: string, own: Partial<Member>): Party => {
    const party = partyOf(castOf(pairing), { list, id, tier: null })
    return { ...party, members: [{ ...party.members[0], ...own, withoutPerks }] }
  }
  return [
    alone('heroes', project.hero ?? PLAIN_PLAYER, { ...gear, weapon: weapon.id }),
    alone('enemies', enemy.id, {}),
  ]
}

/** `health` replaces the player's. */
export function setUpDuel(
  pairing: Pairing,
  pieces: readonly Piece[],
  terrain: Terrain | null,
  health?: number,
): BattleSetup {
  const [ours, theirs] = sidesOf(pairing, {
    armor: pieces.map(({ id }) => id),
    ammo: pairing.ammo?.id,
    health,
  })
  return setUpSides(pairing.project, castOf(pairing), ours, { ...theirs, terrain: terrain?.id ?? null })
}

/** The same duel, in which one side's health stops at 1. */
export function withFloor(setup: BattleSetup, floored: Side): BattleSetup {
  const [teams] = setup.lineups
  const fighters = teams[floored].fighters.map((sheet) => ({ ...sheet, leastHealth: 1 }))
  return {
    ...setup,
    lineups: [both((side) => (side === floored ? { ...teams[side], fighters } : teams[side]))],
  }
}

/** The weapon's ammunition, in the project's order. */
export function duelAmmoScores(pairing: Unloaded): AmmoScore[] {
  const { rules, weapon } = pairing
  if (weapon.ammo.length === 0 || isPlainPairing(pairing)) return ammoScores(pairing)
  const parties = sidesOf(pairing, { armor: [] })
  const casts = [playerCast(pairing), castOf(pairing)]
  const sides = both((side) => ({
    party: parties[side],
    recruits: [recruit(rules, casts[side], parties[side].members[0], 'written')],
  }))
  const scores = ammoScoresIn(rules, sides, PLAYER, sides[PLAYER].recruits[0])
  return weapon.ammo.map((ammo) => ({ ammo, score: scores.find((own) => own.ammo.id === ammo.id)!.score }))
}

export function duelAmmo(pairing: Unloaded): Ammo | null {
  return bestAmmo(pairing.weapon.ammo, () => duelAmmoScores(pairing))
}
