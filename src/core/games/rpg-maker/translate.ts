/** An RPG Maker MV or MZ game as ordinary rows under the preset `rpg-maker`. */
import type { JsonObject } from '../../project/document'
import { LIMITS } from '../../project/limits'
import type { ListName } from '../../project/lists/names'
import { firstFew } from '../../wording/lists'
import type { GameFiles, Translation } from '../game'
import { omissionsOf } from '../omissions'
import { settle, unlessEmpty, type Origin } from '../origin'
import { curveRows, heroRow } from './actors'
import { AT_TURN_END } from './codes'
import { contextOf, MAX_LISTED, type Context } from './context'
import { ATTACK_SKILL, faultAt, KNOCKOUT, readDatabase } from './database'
import { enemyRow } from './enemies'
import type { Row } from './fighter-fields'
import { armorRow, weaponRow } from './gear'
import { skillId } from './names'
import { activePlugins } from './plugins'
import { selectRows } from './selection'
import { statusRows, withoutIdleBuffs, withSparesMarked } from './states'
import { freeCostOrigins, itemRow, skillRow } from './skills'
import { hasFighters, mapRows, partyRows, troopRow } from './troops'

/** MZ has no upper limits on parameters, and lets them fall to 0. */
const MZ_CONSTANTS = { leastParam: 0, mostParam: 1e9, mostMp: 1e9, mostActorHp: 1e9, mostEnemyHp: 1e9 }

/** Throws an `InputError` that names the file and the place of a damaged value or a reference that dangles. */
export function translateGame(files: GameFiles): Translation {
  const database = selectRows(readDatabase(files))
  const plugins = files.plugins === null ? [] : activePlugins(files.plugins)
  const context = contextOf(database, files.plugins === null || plugins?.length !== 0)
  const perks: Row[] = []
  const each = <Entry>(
    table: ReadonlyMap<number, Entry>,
    rowOf: (context: Context, entry: Entry, perks: Row[]) => Row,
  ): Row[] => Array.from(table.values(), (entry) => rowOf(context, entry, perks))
  const drafts: [ListName, Row[]][] = [
    ['heroes', each(database.Actors, heroRow)],
    ['weapons', each(database.Weapons, weaponRow)],
    ['armor', each(database.Armors, armorRow)],
    ['skills', [...each(database.Skills, skillRow), ...each(database.Items, itemRow)]],
    ['statuses', statusRows(context)],
    ['enemies', each(database.Enemies, enemyRow)],
    [
      'encounters',
      [...database.Troops.values()].filter(hasFighters).map((troop) => troopRow(context, troop)),
    ],
    ['parties', partyRows(context)],
    ['gauntlets', database.maps.flatMap((map) => mapRows(database, map))],
    ['curves', [...database.Classes.values()].flatMap(curveRows)],
    ['perks', perks],
  ]
  let origins: Origin[] | undefined
  const lists = new Map(drafts.map(([list, rows]) => [list, rows.map((row) => settle(list, row))]))
  lists.set('statuses', withoutIdleBuffs(lists))
  lists.set('statuses', withSparesMarked(lists))
  const rules = rulesOf(context, plugins)
  return {
    engine: database.isMZ ? 'RPG Maker MZ' : 'RPG Maker MV',
    title: database.system.gameTitle ?? '',
    rules,
    lists,
    // They outnumber the rows many times, and only write-back needs them.
    get origins(): readonly Origin[] {
      if (origins) return origins
      origins = []
      for (const [list, rows] of drafts) for (const row of rows) settle(list, row, origins)
      for (const skill of database.Skills.values()) origins.push(...freeCostOrigins(skill))
      return origins
    },
    unmodelled: omissionsOf(rules, (list) => lists.get(list) ?? []),
  }
}

function rulesOf({ database, names }: Context, plugins: readonly string[] | null): JsonObject {
  const { system, isMZ, folder } = database
  if (names.slots.size > LIMITS.slots) {
    const fault = `Armor is of ${names.slots.size} equipment types, and the limit is ${LIMITS.slots}. Merge the ones that matter least.`
    throw faultAt(folder, { file: 'System.json', path: ['equipTypes'] }, '', fault)
  }
  const constants = unlessEmpty({ ...(isMZ && MZ_CONSTANTS), ...(system.optSlipDeath && { slipDeath: 1 }) })
  const unmodelled = unlessEmpty([
    ...(system.battleSystem ? ['Time-progress battles are fought in turns.'] : []),
    ...(database.States.get(KNOCKOUT)?.autoRemovalTiming === AT_TURN_END
      ? ['The fallen do not get up by themselves.']
      : []),
    ...(plugins === null ? ['The list of plugins cannot be read, and no plugin is run.'] : []),
    ...(plugins?.length ? [`Plugins are not run: ${firstFew(plugins, MAX_LISTED)}.`] : []),
  ])
  return {
    preset: 'rpg-maker',
    basicSkill: skillId(ATTACK_SKILL),
    slots: [...names.slots.values()],
    ...(constants && { constants }),
    ...(unmodelled && { unmodelled }),
  }
}
