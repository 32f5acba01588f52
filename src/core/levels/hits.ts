/** What one hit does, level by level. Every number comes from the engine's first shot of a duel. */
import { meanOfKnown } from '../arithmetic'
import { heroOf, tierAsWorn } from '../boards/gear/general-armor'
import { piecesBySlot } from '../combat/fighters/outfit'
import { ratingAgainst } from '../combat/fighters/terms'
import { meanOf } from '../combat/shots/distribution'
import { damageDealt } from '../combat/shots/spread'
import { ENEMY, other, PLAYER, type Side } from '../combat/variables'
import { startOf } from '../explain/duel-start'
import { compare } from '../formula/num'
import { mayWear } from '../project/resolve/heroes'
import type { Enemy, Piece, Project, Tier } from '../project/resolved'
import { mapUnlessCancelled } from '../steps'
import { stepsOf, type HitMeasure, type LevelLine, type LevelLines } from './lines'
import { heldBy, nameOfItem } from './stats'

export interface HitQuestion {
  readonly measure: HitMeasure
  readonly attackers: 'weapons' | 'enemies'
  readonly ids: readonly string[]
  /** An enemy where weapons attack, else the weapon that the player holds. Null: the mean over all of them. */
  readonly opponent: string | null
}

/** Slot by slot, the pieces that the player may wear, at its own level. */
function wearableArmor(project: Project, tier: Tier): readonly (readonly Piece[])[] {
  const classes = heroOf(project, tier)?.armorClasses
  return piecesBySlot(project.rules, tierAsWorn({ project, tier }))
    .map((pieces) => pieces.filter((piece) => mayWear(classes, piece.class)))
    .filter((pieces) => pieces.length > 0)
}

function sturdiestArmor(project: Project, tier: Tier, enemy: Enemy): string[] {
  const held = heldBy(project, tier, enemy)
  const { damageType } = held?.ammo.at(0) ?? held ?? enemy
  return wearableArmor(project, tier).map(
    (pieces) =>
      pieces.reduce((best, piece) =>
        compare(ratingAgainst(piece, damageType), ratingAgainst(best, damageType)) > 0 ? piece : best,
      ).id,
  )
}

function measureHit(
  duelStart: ReturnType<typeof startOf>,
  attacker: Side,
  measure: HitMeasure,
): number | null {
  const { table, inputs, health } = duelStart.shot(attacker)
  if (table.impacts.length === 0) return null
  const dealt = meanOf(table.amounts)
  if (measure === 'hitsToKill') return dealt > 0 ? (health[other(attacker)] * (1 - table.miss)) / dealt : null
  const bare = damageDealt(duelStart.pairing.rules, {
    ...inputs,
    read: (name) => (name === 'armor' || name === 'resist' ? 0 : inputs.read(name)),
  })
  const unarmored = meanOf(bare)
  return unarmored > 0 ? 1 - dealt / unarmored : null
}

function measureInTier(project: Project, tier: Tier, id: string, question: HitQuestion): number | null {
  const attacker = question.attackers === 'weapons' ? PLAYER : ENEMY
  const [weaponId, enemyId] = attacker === PLAYER ? [id, question.opponent] : [question.opponent, id]
  const classes = heroOf(project, tier)?.weaponClasses
  const weapons = tier.weapons.filter(
    (row) => (weaponId === null || row.id === weaponId) && mayWear(classes, row.class),
  )
  const enemies = tier.enemies.filter((row) => enemyId === null || row.id === enemyId)
  return meanOfKnown(
    weapons.flatMap((weapon) =>
      enemies.map((enemy) => {
        const armor = sturdiestArmor(project, tier, enemy)
        const duelStart = startOf(project, { tier: tier.tier, weapon: weapon.id, enemy: enemy.id, armor })
        return measureHit(duelStart, attacker, question.measure)
      }),
    ),
  )
}

/** The player wears, in each slot, the piece with the highest rating against the enemy. */
export async function hitsByLevel(
  project: Project,
  question: HitQuestion,
  checkpoint: () => Promise<void>,
): Promise<LevelLines> {
  const lines: LevelLine[] = []
  for (const id of question.ids) {
    const measure = (tier: Tier): number | null => measureInTier(project, tier, id, question)
    const values = await mapUnlessCancelled(project.tiers, checkpoint, measure)
    lines.push({ id, name: nameOfItem(project, question.attackers, id), values })
  }
  return { steps: stepsOf(project), lines }
}
