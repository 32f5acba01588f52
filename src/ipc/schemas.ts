/** The shapes that several commands and jobs take. */
import { z } from 'zod'
import { PLAYS } from '../core/combat/setup/types'
import { METHODS, MAX_TARGET_ERROR, type Matchup } from '../core/combat/options'
import type { Change, Json } from '../core/project/document'
import type { Cell, Variant } from '../core/boards/cell'
import type { ArmorChoice } from '../core/boards/gear/detail'
import './define'

function isJson(value: unknown): value is Json {
  if (typeof value === 'number') return Number.isFinite(value)
  if (value === null || typeof value !== 'object')
    return value === null || /^(string|boolean)$/.test(typeof value)
  if (Array.isArray(value)) return value.every(isJson)
  const isPlain = Object.prototype.toString.call(value) === '[object Object]'
  return isPlain && Object.values(value).every((entry) => entry === undefined || isJson(entry))
}

/** Checked in place, since zod's own `json()` copies the value and drops a key named `__proto__`. */
export const jsonSchema = z.custom<Json>(isJson)

export const pathSchema = z.array(z.union([z.string(), z.int().nonnegative()])).readonly()

const changeSchema: z.ZodType<Change> = z.union([
  z.object({ op: z.literal('set'), path: pathSchema, value: jsonSchema }),
  z.object({ op: z.literal('insert'), path: pathSchema, value: jsonSchema }),
  z.object({ op: z.literal('remove'), path: pathSchema }),
])

export const changesSchema = z.array(changeSchema).readonly()
export const idsSchema = z.array(z.string()).readonly()
export { measureSchema } from '../core/project/schema/goals'
export const methodSchema = z.enum(METHODS)
export const targetErrorSchema = z.number().positive().max(MAX_TARGET_ERROR)

export const boardTierSchema = z.object({ board: z.string(), tier: z.number() })
export const cellSchema = boardTierSchema.extend({
  row: z.string(),
  column: z.string(),
}) satisfies z.ZodType<Cell>

export const matchupSchema: z.ZodType<Matchup> = z.object({
  weapon: z.string(),
  enemy: z.string(),
  armor: idsSchema,
  tier: z.number().optional(),
  terrain: z.string().optional(),
  ammo: z.string().optional(),
  withoutPerks: idsSchema.optional(),
})

const armorChoiceSchema: z.ZodType<ArmorChoice> = z.union([
  z.object({ kind: z.enum(['best', 'worst', 'average']) }),
  z.object({ kind: z.literal('class'), armorClass: z.string() }),
  z.object({ kind: z.literal('pieces'), armor: idsSchema }),
])

/** The variants of every board. */
export const variantSchema: z.ZodType<Variant> = z.union([
  armorChoiceSchema,
  z.object({ kind: z.enum(PLAYS) }),
])

const overlay = { changes: changesSchema.optional() }

export const dataSourceSchema = z.union([
  z.object({ kind: z.enum(['working', 'baseline']), ...overlay }),
  z.object({ kind: z.literal('snapshot'), id: z.string(), ...overlay }),
  /** Another project: a folder, a JSON file or `FOLDER@SNAPSHOT`. */
  z.object({ kind: z.literal('path'), path: z.string(), ...overlay }),
])

/** A version of a game's data, with `changes` laid over it for a variant that is never saved. */
export type DataSource = z.infer<typeof dataSourceSchema>

export const WORKING: DataSource = { kind: 'working' }
export const BASELINE: DataSource = { kind: 'baseline' }
