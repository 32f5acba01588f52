/** Which rows of a database are imported. */
import type { Path } from '../../problem'
import { within, type Spot } from '../origin'
import { CONDITION, EFFECT, OCCASION, TRAIT } from './codes'
import { ATTACK_SKILL, faultAt, KNOCKOUT, TABLE_NAMES } from './database'
import type { Database, Entry, Table, TraitHolder, Usable } from './database'
import { startingGear } from './loadout'

const SEPARATOR = /^\s*(?:$|[-=_*~#+<>/\\.─━═—–―ー＝■□▼◆●★]{2})/u

const NOUNS: Readonly<Record<Table, string>> = {
  Actors: 'actor',
  Classes: 'class',
  Skills: 'skill',
  Items: 'item',
  Weapons: 'weapon',
  Armors: 'armor',
  Enemies: 'enemy',
  Troops: 'troop',
  States: 'state',
}

const NAMED_BY_TRAIT: Readonly<Record<number, Table>> = {
  [TRAIT.attackState]: 'States',
  [TRAIT.attackSkill]: 'Skills',
  [TRAIT.addSkill]: 'Skills',
}

/** The game itself fights with no more of its party than this. */
export const PARTY_SIZE = 4

function isWanted(table: Table, entry: Entry<Table>): boolean {
  if ('members' in entry) return entry.members.some(({ hidden }) => !hidden)
  if (table === 'Classes' || ('consumable' in entry && entry.occasion > OCCASION.battle)) return false
  return !SEPARATOR.test(entry.name)
}

/**
 * The database without its blank and separator rows, but for those that another row needs.
 * Throws an `InputError` where a needed row is not there.
 */
export function selectRows(all: Database): Database {
  const kept = new Map(TABLE_NAMES.map((table) => [table, new Set<number>()]))
  const queue: Entry<Table>[] = []
  const keep = (table: Table, entry: Entry<Table>): void => {
    if (kept.get(table)!.has(entry.id)) return
    kept.get(table)!.add(entry.id)
    queue.push(entry)
  }
  const need = (table: Table, id: number, from: { spot: Spot; name?: string }, ...field: Path): void => {
    const entry = all[table].get(id)
    if (entry) return keep(table, entry)
    const fault = `There is no ${NOUNS[table]} ${id} in ${table}.json. Choose another in the editor, or remove this.`
    throw faultAt(all.folder, within(from.spot, ...field), from.name, fault)
  }
  const followTraits = (holder: TraitHolder): void =>
    holder.traits.forEach(({ code, dataId }, i) => {
      if (NAMED_BY_TRAIT[code]) need(NAMED_BY_TRAIT[code], dataId, holder, 'traits', i, 'dataId')
    })
  const followEffects = (usable: Usable): void =>
    usable.effects.forEach(({ code, dataId }, i) => {
      if (code === EFFECT.addState && dataId > KNOCKOUT)
        need('States', dataId, usable, 'effects', i, 'dataId')
    })
  const followActor = (actor: Entry<'Actors'>): void => {
    need('Classes', actor.classId, actor, 'classId')
    for (const { table, id, position } of startingGear(all, actor)) need(table, id, actor, 'equips', position)
  }
  const followEnemy = (enemy: Entry<'Enemies'>): void =>
    enemy.actions.forEach(({ skillId, conditionType, conditionParam1 }, i) => {
      need('Skills', skillId, enemy, 'actions', i, 'skillId')
      if (conditionType === CONDITION.state)
        need('States', conditionParam1, enemy, 'actions', i, 'conditionParam1')
    })

  const system = { spot: { file: 'System.json', path: [] } }
  const attack = all.Skills.get(ATTACK_SKILL)
  if (!attack)
    throw faultAt(
      all.folder,
      { file: 'Skills.json', path: [1] },
      '',
      'Every battle needs this skill, which is Attack. Restore the file.',
    )
  keep('Skills', attack)
  all.system.partyMembers.forEach((id, i) => need('Actors', id, system, 'partyMembers', i))
  for (const map of all.maps)
    map.encounterList.forEach(({ troopId }, i) => need('Troops', troopId, map, 'encounterList', i, 'troopId'))
  for (const table of TABLE_NAMES)
    for (const entry of all[table].values()) if (isWanted(table, entry)) keep(table, entry)
  for (const entry of queue) {
    if ('traits' in entry) followTraits(entry)
    if ('effects' in entry) followEffects(entry)
    else if ('equips' in entry) followActor(entry)
    else if ('actions' in entry) followEnemy(entry)
    else if ('learnings' in entry)
      entry.learnings.forEach(({ skillId }, i) => need('Skills', skillId, entry, 'learnings', i, 'skillId'))
    else if ('members' in entry)
      entry.members.forEach(({ enemyId }, i) => need('Enemies', enemyId, entry, 'members', i, 'enemyId'))
  }
  const tables = TABLE_NAMES.map((table) => [
    table,
    new Map<number, unknown>([...all[table]].filter(([id]) => kept.get(table)!.has(id))),
  ])
  return { ...all, ...Object.fromEntries(tables) } as Database
}
