import type { Json, JsonObject, ProjectDocument } from '../project/document'
import { LISTS, type ListName } from '../project/fields'
import { childOf } from '../project/json'
import { knownNames } from '../project/vocabulary'
import { type Column, columnOf } from './column'

/** One list of the project, as a grid. */
export interface Sheet {
  readonly list: SheetList
  readonly title: string
  /** One row of it: "weapon". */
  readonly noun: string
  readonly plural: string
  readonly columns: readonly Column[]
  /** The columns that come first, and show even while no row uses them. */
  readonly usual: readonly string[]
  /** What a new row starts with, so that it is valid at once. */
  readonly starter: JsonObject
}

export type SheetList = Exclude<ListName, 'curves'>

/** In the order of their tabs. */
const SHEETS: Record<SheetList, Pick<Sheet, 'plural' | 'usual' | 'starter'>> = {
  weapons: {
    plural: 'weapons',
    usual: ['tier', 'damage', 'accuracy', 'shots', 'class', 'damageType', 'perks'],
    starter: { damage: '4-8' },
  },
  ammo: {
    plural: 'kinds of ammunition',
    usual: ['tier', 'damage', 'accuracy', 'caliber', 'damageType'],
    starter: { damage: '4-8' },
  },
  armor: {
    plural: 'armor pieces',
    usual: ['tier', 'rating', 'defense', 'hitPenalty', 'slot', 'class', 'perks'],
    starter: {},
  },
  enemies: {
    plural: 'enemies',
    usual: ['tier', 'health', 'damage', 'accuracy', 'defense', 'rating', 'perks'],
    starter: { health: 50, damage: '4-8' },
  },
  perks: { plural: 'perks', usual: ['text', 'effects'], starter: {} },
  terrains: { plural: 'terrains', usual: ['cover', 'damageBonus'], starter: {} },
  weaponClasses: { plural: 'weapon classes', usual: ['mastery', 'perks'], starter: {} },
  armorClasses: { plural: 'armor classes', usual: ['mastery', 'perks'], starter: {} },
  tiers: { plural: 'tiers', usual: ['tier', 'level', 'accuracy', 'defense', 'flatDamage'], starter: {} },
}

export const SHEET_LISTS = Object.keys(SHEETS) as readonly SheetList[]

export function isSheetList(key: unknown): key is SheetList {
  return typeof key === 'string' && Object.hasOwn(SHEETS, key)
}

function statColumn(name: string): Column {
  const help = `A custom stat, read as self.${name}.`
  return { key: `stats.${name}`, label: name, help, kind: 'number', path: ['stats', name], fallback: 0 }
}

function starterOf(doc: ProjectDocument, list: SheetList): JsonObject {
  const { starter } = SHEETS[list]
  if (list === 'ammo') return { caliber: knownNames(doc, 'calibers').at(-1) ?? 'standard', ...starter }
  return list === 'armor' ? { slot: knownNames(doc, 'slots').at(0) } : starter
}

/** Each custom stat of the project is a column. Ids come last, as names and numbers are what a designer reads. */
export function sheetOf(doc: ProjectDocument, list: SheetList): Sheet {
  const { label, singular, fields } = LISTS[list]
  const order = ['name', ...SHEETS[list].usual, '', 'id', 'formerIds']
  const rank = (key: string): number => order.indexOf(order.includes(key) ? key : '')
  const columns = fields
    .toSorted((a, b) => rank(a.key) - rank(b.key))
    .flatMap((field) => (field.key === 'stats' ? knownNames(doc, 'stats').map(statColumn) : columnOf(field)))
  return { ...SHEETS[list], list, title: label, noun: singular, columns, starter: starterOf(doc, list) }
}

/** Null for a row that fights in every tier. */
export function tierOf(row: Json | undefined): number | null {
  if (childOf(row, 'origin') !== undefined) return 1
  const tier = Number(childOf(row, 'tier') ?? 1)
  return Number.isInteger(tier) ? tier : null
}
