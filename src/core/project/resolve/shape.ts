/** Checks the document against the schema, so that the later steps meet only values of the right type. */
import type { z } from 'zod'
import { unlessThrown, type Path } from '../../problem'
import type { Json, JsonObject } from '../document'
import { valueAt } from '../edits'
import { fieldAt, fieldsOf, LIST_NAMES, LISTS, type ListName, type SectionName } from '../fields'
import { childOf, isJsonObject, itemsOf } from '../json'
import { projectSchema, type WrittenProject } from '../schema'
import { quoted } from '../spelling'
import type { ProblemLog } from './log'

const TYPE_NAMES: Partial<Record<string, string>> = {
  string: 'text in quotes',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'a set of fields in { }',
  record: 'a set of names and values in { }',
}

function describeValue(value: Json | undefined): string {
  if (typeof value === 'string') return quoted(value)
  if (Array.isArray(value)) return 'a list'
  return isJsonObject(value) ? 'a set of fields' : String(value)
}

function messageFor(log: ProblemLog, issue: z.core.$ZodIssue, value: Json | undefined): string {
  if (issue.code === 'invalid_value') {
    const advice = log.speller.offer(typeof value === 'string' ? value : '', issue.values.map(String))
    return `This cannot be ${describeValue(value)}. ${advice}`
  }
  // A choice that also takes names of the game's own is mistyped like any other.
  const asChoice = issue.code === 'invalid_union' && issue.errors.at(0)?.at(0)
  if (asChoice && asChoice.code === 'invalid_value' && issue.message === 'Invalid input')
    return messageFor(log, asChoice, value)
  const expected = (issue.code === 'invalid_type' && TYPE_NAMES[issue.expected]) || issue.message
  return `This must be ${expected}${isJsonObject(value) && issue.code === 'invalid_union' ? '' : `, not ${describeValue(value)}`}.`
}

function keysKnownAt(path: Path): string[] {
  if (path.length === 0) return Object.keys(projectSchema.shape)
  const fields = path.length === 1 ? fieldsOf(path[0] as SectionName) : fieldAt(path)?.fields
  return fields?.map(({ key }) => key) ?? []
}

function warnOfUnknownField(log: ProblemLog, path: Path, key: string): void {
  const couldBeStat =
    typeof path[1] === 'number' && path.length === 2 && typeof valueAt(log.doc, [...path, key]) === 'number'
  const otherwise = couldBeStat
    ? 'To use it in formulas, move it into "stats".'
    : 'Remove it if nothing else needs it.'
  const advice = log.speller.advise(key, keysKnownAt(path), otherwise)
  log.warn([...path, key], `${quoted(key)} is not a known field, so it is kept but has no effect. ${advice}`)
}

/** The object without its faulty values. A list keeps a hole for each, so that positions hold. */
function checked(log: ProblemLog, schema: z.ZodType, object: JsonObject, base: Path): JsonObject {
  // With about 100,000 issues, zod overflows the stack.
  const issues = unlessThrown(RangeError, () => schema.safeParse(object).error?.issues ?? [])
  if (!issues) {
    // Outside a row this is logged against the rules, since an error there stops all results.
    log.error(
      base.length > 0 ? base : ['rules'],
      'Too many values here are of the wrong type to list them. Restore them from a snapshot.',
    )
    return {}
  }
  const faulty: Path[] = []
  for (const issue of issues) {
    const path = issue.path as Path
    if (issue.code === 'unrecognized_keys') {
      for (const key of issue.keys) warnOfUnknownField(log, [...base, ...path], key)
      continue
    }
    const value = valueAt(object, path)
    const meansLeftOut = value === null && typeof path.at(-1) === 'string'
    if (!meansLeftOut) log.error([...base, ...path], messageFor(log, issue, value))
    faulty.push(path)
  }
  if (faulty.length === 0) return object
  const copy = structuredClone(object)
  for (const path of faulty)
    Reflect.deleteProperty(Object(valueAt(copy, path.slice(0, -1))) as object, path[path.length - 1])
  return copy
}

function checkedRows(log: ProblemLog, list: ListName): JsonObject[] {
  const rows: JsonObject[] = []
  itemsOf(childOf(log.doc, list)).forEach((row, index) => {
    if (isJsonObject(row)) rows[index] = checked(log, LISTS[list].schema, row, [list, index])
    else
      log.error(
        [list, index],
        `A row must be a set of fields, as in { "${LISTS[list].idKey}": … }, not ${describeValue(row)}.`,
      )
  })
  return rows
}

export function checkShape(log: ProblemLog): WrittenProject {
  const lists = LIST_NAMES.filter((list) => Array.isArray(log.doc[list]))
  const withoutRows = { ...log.doc, ...Object.fromEntries(lists.map((list) => [list, []])) }
  const rows = Object.fromEntries(lists.map((list) => [list, checkedRows(log, list)]))
  return { ...checked(log, projectSchema, withoutRows, []), ...rows }
}
