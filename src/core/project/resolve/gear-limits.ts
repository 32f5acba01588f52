/** The limits on a fighter's effects and moves, which its row and its gear share. */
import { sumOf } from '../../arithmetic'
import { faultOfMoveCount, LIMITS } from '../limits'
import type { Enemy, Hero, Member, Party, Piece, Rules, Weapon } from '../resolved'
import { checkEffectLimit } from './effect-limit'
import { Reader } from './reader'

/** Each check hands its row back. Fighters are checked before the parties that they are in. */
export class GearLimits {
  private readonly fighters = {
    heroes: new Map<string, Hero | Enemy>(),
    enemies: new Map<string, Hero | Enemy>(),
  }
  private readonly weapons: ReadonlyMap<unknown, Weapon>
  private readonly armor: ReadonlyMap<string, Piece>

  constructor(
    private readonly rules: Rules,
    weapons: readonly Weapon[],
    armor: readonly Piece[],
  ) {
    this.weapons = new Map(weapons.map((weapon) => [weapon.id, weapon]))
    this.armor = new Map(armor.map((piece) => [piece.id, piece]))
  }

  fighter<Fighter extends Hero | Enemy>(reader: Reader<object>, row: Fighter): Fighter {
    if (this.fits(reader, row, {})) this.fighters['hexes' in row ? 'enemies' : 'heroes'].set(row.id, row)
    return row
  }

  party({ cells }: Reader<object>, party: Party): Party {
    for (const member of party.members) {
      const row = this.fighters[member.list].get(member.id)
      if (row && (member.moves ?? member.weapon ?? member.armor))
        this.fits(new Reader({}, member.path, cells), row, member)
    }
    return party
  }

  /** `own` is what a member has in place of the row's. */
  private fits(reader: Reader<object>, row: Hero | Enemy, own: Partial<Member>): boolean {
    const hero = 'hexes' in row ? null : row
    const gear = [
      ...[own.weapon ?? row.weapon, hero?.offhand].flatMap((id) => this.weapons.get(id) ?? []),
      ...(own.armor ?? hero?.armor ?? []).flatMap((id) => this.armor.get(id) ?? []),
    ]
    checkEffectLimit(
      reader,
      this.rules,
      [row, ...gear],
      own.armor ? 'armor' : own.weapon ? 'weapon' : 'perks',
    )
    const listed = (own.moves ?? row.moves).length
    const count = listed + sumOf(gear.map(({ moves }) => moves.length)) + (this.rules.basicSkill ? 1 : 0)
    const fault = faultOfMoveCount('With its gear and any basic skill, it has', count)
    // A list that is too long by itself has its own error.
    if (fault !== null && listed <= LIMITS.movesOfFighter) reader.error('moves', fault)
    return !reader.context.log.hasFailed(reader.path[0], reader.path[1])
  }
}
