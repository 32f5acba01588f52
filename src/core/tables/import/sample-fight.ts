/** One imported row in a fight, so that a 5% chance to hit or a damage of 2,550 is seen before it is imported. */
import { formatNumber, formatPercent } from '../../wording/numbers'
import { usualShot } from '../../combat/duel/attack'
import { resolveMatchup } from '../../combat/matchup'
import { meanOf } from '../../combat/shots/distribution'
import { ENEMY, PLAYER, type Side } from '../../combat/variables'
import { unlessFaulty } from '../../problem'
import type { JsonObject, ProjectDocument } from '../../project/document'
import type { ListName } from '../../project/fields'
import { isTiered } from '../../project/lists'
import { resolveProject } from '../../project/resolve'
import { rowId } from '../../project/rows'
import { nameOf, objectRows } from '../row-values'

/** For a project that has nothing yet for the row to fight. */
const STAND_INS: Record<'weapons' | 'enemies', JsonObject> = {
  weapons: { id: 'stand-in', damage: 1, tier: 'all' },
  enemies: { id: 'stand-in', name: 'a target with no defenses', health: 1, damage: 1, tier: 'all' },
}

/** A sentence for each side's first shot. None where the list does not fight, or the rules are in error. */
export function sampleFight(
  document: ProjectDocument,
  list: ListName,
  row: JsonObject | undefined,
): string[] {
  if (!row || !isTiered(list)) return []
  const pick = (side: 'weapons' | 'enemies'): JsonObject => {
    if (side === list) return row
    const rows = objectRows(document, side)
    if (list === 'ammo' && side === 'weapons') {
      return (
        rows.find(({ caliber }) => caliber === row.caliber) ?? {
          ...STAND_INS.weapons,
          name: 'A weapon',
          caliber: row.caliber,
        }
      )
    }
    return rows.find(({ tier = 1 }) => tier === (row.tier ?? 1)) ?? rows[0] ?? STAND_INS[side]
  }
  const [weapon, enemy] = [pick('weapons'), pick('enemies')]
  const armor = list === 'armor' ? [row] : []
  const { project } = resolveProject({ ...document, weapons: [weapon], enemies: [enemy], armor, goals: [] })

  const sentences = unlessFaulty(() => {
    const { pairing, outfit } = resolveMatchup(project, {
      weapon: rowId(weapon, 'weapons'),
      enemy: rowId(enemy, 'enemies'),
      armor: armor.map((piece) => rowId(piece, 'armor')),
      ammo: list === 'ammo' ? rowId(row, list) : undefined,
    })
    const shot = (attacker: Side, who: string, whom: string): string => {
      const { table, health } = usualShot({ pairing, outfit, terrain: undefined }, attacker)
      const chance = 1 - table.miss
      const target =
        attacker === PLAYER && enemy === STAND_INS.enemies
          ? whom
          : `${whom} (${formatNumber(health[attacker === PLAYER ? ENEMY : PLAYER])} health)`
      if (chance <= 0) return `${who} never hits ${target}.`
      return `${who} hits ${target} ${formatPercent(chance, 0)} of the time, for ${formatNumber(meanOf(table.amounts) / chance, 1)} damage a hit.`
    }
    const armed = pairing.weapon.name + (pairing.ammo ? ` with ${pairing.ammo.name}` : '')
    const player = list === 'armor' ? `the player in ${nameOf(row, list)}` : 'the unarmored player'
    return [
      ...(weapon === STAND_INS.weapons || list === 'armor' ? [] : [shot(PLAYER, armed, pairing.enemy.name)]),
      ...(enemy === STAND_INS.enemies ? [] : [shot(ENEMY, pairing.enemy.name, player)]),
    ]
  })
  return sentences ?? []
}
