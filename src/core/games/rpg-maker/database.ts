/** The parts of an RPG Maker MV or MZ database that battles depend on. A row's number is its position in its file. */
import { z } from 'zod'
import { InputError, type Path } from '../../problem'
import type { Json } from '../../project/document'
import { valueAt } from '../../project/edits'
import { childOf } from '../../project/json'
import { LIMITS, withCommas } from '../../project/limits'
import { fieldText } from '../../project/place'
import type { GameFiles } from '../game'
import type { Spot } from '../origin'

/** In the order of a row's `params`. */
export const PARAMS = ['mhp', 'mmp', 'atk', 'def', 'mat', 'mdf', 'agi', 'luk'] as const
export const PARAM_NAMES = [
  'Max HP',
  'Max MP',
  'Attack',
  'Defense',
  'M.Attack',
  'M.Defense',
  'Agility',
  'Luck',
]
/** The state that a fighter has while it is down. */
export const KNOCKOUT = 1
export const ATTACK_SKILL = 1

const number = z.number('must be a number')
const text = z.string('must be text')
const flag = z.boolean('must be true or false')
const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item, 'must be a list')
const record = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> =>
  z.object(shape, 'must be an object in { }')
const eight = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  listOf(item).min(8, 'must have all 8 parameters')

const named = { name: text, note: text.optional() }
const traits = listOf(record({ code: number, dataId: number, value: number.nullish() }))
const gear = { ...named, traits, params: eight(number), etypeId: number }
const usable = {
  ...named,
  damage: record({ type: number, elementId: number, formula: text, variance: number, critical: flag }),
  effects: listOf(record({ code: number, dataId: number, value1: number, value2: number })),
  hitType: number,
  occasion: number,
  repeats: number,
  scope: number,
  speed: number,
  successRate: number,
  tpGain: number,
}
const page = record({ conditions: z.record(text, z.unknown()), list: listOf(record({ code: number })) })

const TABLES = {
  Actors: record({
    ...named,
    traits,
    classId: number,
    equips: listOf(number),
    initialLevel: number,
    maxLevel: number,
  }),
  Classes: record({
    ...named,
    traits,
    params: eight(listOf(number).min(2, 'must have a value for each level')),
    learnings: listOf(record({ level: number, skillId: number })),
  }),
  Skills: record({
    ...usable,
    stypeId: number,
    mpCost: number,
    tpCost: number,
    requiredWtypeId1: number,
    requiredWtypeId2: number,
  }),
  Items: record({ ...usable, consumable: flag }),
  Weapons: record({ ...gear, wtypeId: number }),
  Armors: record({ ...gear, atypeId: number }),
  Enemies: record({
    ...named,
    traits,
    params: eight(number),
    actions: listOf(
      record({
        skillId: number,
        rating: number,
        conditionType: number,
        conditionParam1: number,
        conditionParam2: number,
      }),
    ),
  }),
  Troops: record({
    name: text,
    members: listOf(record({ enemyId: number, hidden: flag.optional() })),
    pages: listOf(page).optional(),
  }),
  States: record({
    ...named,
    traits,
    restriction: number,
    autoRemovalTiming: number,
    minTurns: number,
    maxTurns: number,
    removeAtBattleEnd: flag,
    removeByDamage: flag,
    chanceByDamage: number,
    removeByRestriction: flag,
  }),
}

const typeNames = listOf(text.nullable())
const systemSchema = record({
  gameTitle: text.optional(),
  partyMembers: listOf(number),
  elements: typeNames,
  skillTypes: typeNames,
  weaponTypes: typeNames,
  armorTypes: typeNames,
  equipTypes: typeNames,
  optSlipDeath: flag.optional(),
  battleSystem: number.optional(),
  advanced: z.unknown().optional(),
})
const mapInfoSchema = record({ name: text })
const mapSchema = record({
  encounterList: listOf(record({ troopId: number, weight: number, regionSet: listOf(number).optional() })),
})

export type Table = keyof typeof TABLES
export const TABLE_NAMES = Object.keys(TABLES) as readonly Table[]

interface Placed {
  readonly id: number
  readonly spot: Spot
}
export type Entry<Name extends Table> = z.infer<(typeof TABLES)[Name]> & Placed
export type GameMap = z.infer<typeof mapSchema> & Placed & { readonly name: string }
export type Tables = { readonly [Name in Table]: ReadonlyMap<number, Entry<Name>> }
export type Usable = Entry<'Skills'> | Entry<'Items'>
export type TraitHolder = Entry<'Actors' | 'Classes' | 'Weapons' | 'Armors' | 'Enemies' | 'States'>

export interface Database extends Tables {
  readonly folder: string
  readonly isMZ: boolean
  readonly system: z.infer<typeof systemSchema>
  /** Only those with random encounters. */
  readonly maps: readonly GameMap[]
}

export function mapFile(id: number): string {
  return `Map${String(id).padStart(3, '0')}.json`
}

/** Names the file, the row as the editor shows it, and the field. */
export function faultAt(folder: string, { file, path }: Spot, name: unknown, message: string): InputError {
  const [id, ...rest] = path
  const row = typeof id === 'number' ? `row ${id}${typeof name === 'string' && name ? ` "${name}"` : ''}` : ''
  const place = [`${folder}/${file}`, row, fieldText(row ? rest : path)]
  return new InputError(`${place.filter(Boolean).join(', ')}: ${message}`)
}

function checked<Schema extends z.ZodType>(
  folder: string,
  spot: Spot,
  schema: Schema,
  value: Json,
): z.infer<Schema> {
  const { data, error } = schema.safeParse(value)
  if (!error) return data
  const [{ path, message }] = error.issues
  const isMissing = valueAt(value, path as Path) === undefined
  const advice = 'Save the game again in its editor, or restore the file.'
  const at = { file: spot.file, path: [...spot.path, ...(path as Path)] }
  throw faultAt(folder, at, childOf(value, 'name'), `This ${isMissing ? 'is missing' : message}. ${advice}`)
}

function fileOf({ folder, json }: GameFiles, file: string): Json {
  const value = json.get(file)
  if (value === undefined)
    throw new InputError(`${folder}/${file} is missing. Save the game again in its editor.`)
  return value
}

function rowsOf<Schema extends z.ZodObject>(
  files: GameFiles,
  file: string,
  schema: Schema,
): Map<number, z.infer<Schema> & Placed> {
  const rows = fileOf(files, file)
  const whole = { file, path: [] }
  if (!Array.isArray(rows))
    throw faultAt(files.folder, whole, '', 'This must be a list of rows. Restore the file.')
  if (rows.length > LIMITS.rowsInList + 1) {
    const limit = `It has ${withCommas(rows.length - 1)} rows, and the limit is ${withCommas(LIMITS.rowsInList)}.`
    throw faultAt(files.folder, whole, '', `${limit} Lower its maximum in the editor.`)
  }
  const entries = new Map<number, z.infer<Schema> & Placed>()
  rows.forEach((row, id) => {
    const spot = { file, path: [id] }
    if (id > 0 && row !== null)
      entries.set(id, Object.assign(checked(files.folder, spot, schema, row), { id, spot }))
  })
  return entries
}

/** Throws an `InputError` that names the file and the place of the first damaged value. */
export function readDatabase(files: GameFiles): Database {
  const { folder, json } = files
  const system = checked(
    folder,
    { file: 'System.json', path: [] },
    systemSchema,
    fileOf(files, 'System.json'),
  )
  const tables = Object.fromEntries(
    TABLE_NAMES.map((name) => [name, rowsOf(files, `${name}.json`, TABLES[name])]),
  )
  const infos = json.has('MapInfos.json') ? [...rowsOf(files, 'MapInfos.json', mapInfoSchema).values()] : []
  const maps = infos.flatMap(({ id, name }) => {
    const spot = { file: mapFile(id), path: [] }
    const map = json.get(spot.file)
    const { encounterList = [] } = map === undefined ? {} : checked(folder, spot, mapSchema, map)
    return encounterList.some(({ weight }) => weight > 0) ? [{ id, name, spot, encounterList }] : []
  })
  const isMZ = system.advanced !== undefined || system.battleSystem !== undefined
  return { ...(tables as unknown as Tables), folder, isMZ, system, maps }
}
