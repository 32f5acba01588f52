/** Works rows out again for a battle, whose level need not be that of any tier. */
import { compare, numKey, type Num } from '../../formula/num'
import { memoize } from '../../memo'
import { describeProblem, InputError, type Path, type Place } from '../../problem'
import type { ProjectDocument } from '../document'
import { LISTS } from '../lists'
import { placeOf } from '../place'
import type { Cast, CastRows, Member, Move, Project, Tier } from '../resolved'
import type { WrittenMove, WrittenRow } from '../schema'
import { quoted } from '../spelling'
import { resolveAmmunition } from './ammunition'
import { resolveArmorClass, resolveTerrain, resolveWeaponClass } from './classes'
import { passForBattle, type Context } from './context'
import { resolveEnemy, resolvePiece, resolveWeapon } from './fighters'
import { resolveHero } from './heroes'
import type { IdList } from './ids'
import { resolveMoves } from './moves'
import { resolveGauntlet, resolveParty } from './parties'
import { stagesOf, type Stages } from './placing'
import { resolveProgression } from './progression'
import { Reader } from './reader'
import { rowReader, type Perks } from './row'
import { resolveStage, type Stage } from './stages'
import { resolveStatus } from './statuses'

/** In place of a hero's id: the player of a duel, who has nothing of its own. */
export const PLAIN_PLAYER = ''

/** What the project's own pass has worked out. */
export interface FirstPass {
  readonly context: Context
  readonly slots: readonly string[]
  readonly stages: Stages
  readonly perks: Perks
}

export function castsOf(first: FirstPass, tiers: readonly Tier[]): Project['castAt'] {
  const casts = new Map<string, Cast>()
  return ({ tier: number }, level, isAskedFor) => {
    const tier = tiers.find((known) => known.tier === number)!
    const isAsked = isAskedFor ?? compare(level, tier.level) !== 0
    return memoize(
      casts,
      `${number} ${numKey(level)} ${isAsked}`,
      () => new LevelCast(first, tier, level, isAsked),
    )
  }
}

type Builders = { [List in keyof CastRows]: (row: Reader<WrittenRow<List>>, stage: Stage) => CastRows[List] }

class LevelCast implements Cast {
  readonly tier: Tier
  private context: Context
  private readonly stage: Stage
  private readonly stages: Stages
  private readonly rows = new Map<string, unknown>()
  private ammoFor?: ReturnType<typeof resolveAmmunition>

  private readonly builders: Builders = {
    heroes: (row) => resolveHero(row, this.first.perks),
    enemies: (row) => resolveEnemy(row, this.first.perks),
    weapons: (row, stage) =>
      resolveWeapon(row, this.first.perks, (caliber) =>
        (this.ammoFor ??= resolveAmmunition(this.context, this.stages))(row, caliber, stage),
      ),
    armor: (row) => resolvePiece(row, this.first.perks, this.first.slots),
    statuses: resolveStatus,
    parties: resolveParty,
    encounters: resolveParty,
    gauntlets: resolveGauntlet,
  }

  constructor(
    private readonly first: FirstPass,
    tier: Tier,
    level: Num,
    readonly isAskedFor: boolean,
  ) {
    const context = (this.context = passForBattle(first.context, level))
    const { index } = first.stages.get(tier.tier)!
    const written = context.written.tiers?.[index] ?? { tier: 1 }
    const stage = (this.stage = this.checked(() =>
      resolveStage(context, written, index, resolveProgression(context), level)!,
    ))
    this.stages = new Map(first.stages).set(tier.tier, stage)
    const again = <List extends IdList, Value>(
      list: List,
      rows: ReadonlyMap<string, Value>,
      build: (row: Reader<WrittenRow<List>>) => Value,
    ): Map<string, Value> =>
      new Map([...rows.keys()].map((id) => [id, this.checked(() => build(this.readerOf(list, id).row))]))
    this.tier = {
      ...tier,
      ...stage.own,
      weaponClasses: again('weaponClasses', tier.weaponClasses, (row) =>
        resolveWeaponClass(row, stage, first.perks),
      ),
      armorClasses: again('armorClasses', tier.armorClasses, (row) =>
        resolveArmorClass(row, stage, first.perks),
      ),
      terrains: again('terrains', tier.terrains, resolveTerrain),
    }
  }

  row<List extends keyof CastRows>(list: List, id: string): CastRows[List] {
    return memoize(this.rows, `${list}.${id}`, () => {
      const { row, home } = this.readerOf(list, id)
      return this.checked(() => this.builders[list](row, home))
    }) as CastRows[List]
  }

  written<List extends IdList>(list: List, id: string): WrittenRow<List> {
    return this.context.written[list]![this.positionOf(list, id)] as WrittenRow<List>
  }

  moves(list: 'heroes' | 'enemies', id: string, written: readonly WrittenMove[], path: Path): Move[] {
    for (const { skill } of written) if (skill !== undefined) this.positionOf('skills', skill)
    return this.checked(() => resolveMoves(new Reader(written, path, this.readerOf(list, id).row.cells)))
  }

  placeOf(member: Member, field: 'moves' | 'ammo'): Place {
    const { ids, written } = this.first.context
    const index = ids.positionOf(member.list, member.id)
    const ofRow = index === undefined ? [] : [member.list, index, field]
    return placeOf(written as ProjectDocument, member[field] === undefined ? ofRow : [...member.path, field])
  }

  private positionOf(list: IdList, id: string): number {
    const { ids, log } = this.first.context
    const index = ids.positionOf(list, id)
    if (index === undefined) throw new InputError(`There is no ${LISTS[list].singular} ${quoted(id)}.`)
    if (!log.hasFailed(list, index)) return index
    const problems = log.problems().filter((problem) => problem.list === list && problem.row === index + 1)
    throw new InputError(
      `The ${LISTS[list].singular} ${quoted(id)} cannot be used until an error is fixed.`,
      problems,
    )
  }

  private readerOf<List extends IdList>(
    list: List,
    id: string,
  ): { row: Reader<WrittenRow<List>>; home: Stage } {
    if (list === 'heroes' && id === PLAIN_PLAYER) {
      const row = rowReader(this.context, { id, name: 'Player' }, ['rules'], this.stage.own.level)
      return { row: row as Reader<WrittenRow<List>>, home: this.stage }
    }
    const index = this.positionOf(list, id)
    const written = this.context.written[list]![index]
    const homes = stagesOf(this.context, this.stages, list, written, index)
    const home = homes.includes(this.stage) ? this.stage : homes[0]
    return {
      row: rowReader(this.context, written, [list, index], home.own.level) as Reader<WrittenRow<List>>,
      home,
    }
  }

  private checked<Value>(work: () => Value): Value {
    const value = work()
    const { log, battleLevel } = this.context
    if (!log.hasFailedAnywhere()) return value
    // The next row starts with a clean log.
    this.context = passForBattle(this.first.context, battleLevel!)
    this.ammoFor = undefined
    const errors = log.problems().filter(({ severity }) => severity === 'error')
    throw new InputError(errors.map(describeProblem).join('\n'), errors)
  }
}
