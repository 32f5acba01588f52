import { FIGHTER_STATE } from '../formula/scope'
import { isFormulaName } from '../formula/tokens'
import { InputError } from '../problem'
import type { Change, ProjectDocument } from '../project/document'
import { applyChanges, valueAt } from '../project/edits'
import { childOf, withKeyRenamed } from '../project/json'
import type { ListName } from '../project/lists'
import { mentionsOf } from '../project/mentions'
import { retarget } from '../project/references'
import { MODIFIER_STATS } from '../project/schema'
import { quoted } from '../project/spelling'
import { RESERVED_STATS, vocabularyOf } from '../project/vocabulary'
import { rewrittenReads } from './followers'
import { ruleChanges, spelledOut } from './rule-edits'

/** Why no new custom stat could have the name. A skill's own stats are apart from all other names. */
export function statNameFault(doc: ProjectDocument, name: string, list?: ListName): string | undefined {
  if (!isFormulaName(name)) return 'Use letters, digits and _, so that formulas can read it.'
  if (list === 'skills') return undefined
  const { stats, counters } = vocabularyOf(doc)
  const isTaken = RESERVED_STATS.has(name) || stats.includes(name) || counters.includes(name)
  return isTaken ? `There is already something called ${quoted(name)}. Choose another name.` : undefined
}

/** Rows, formulas, effects and the rules follow the new name. */
export function renameStat(doc: ProjectDocument, old: string, name: string): Change[] {
  if (name === old) return []
  const fault = statNameFault(doc, name)
  if (fault) throw new InputError(fault)
  // A stat that has taken a built-in name leaves that name's uses alone.
  // Formulas first, as one that is a stat's own value moves with its key.
  const reads = Object.hasOwn(FIGHTER_STATE, old) ? [] : rewrittenReads(spelledOut(doc), old, name, true)
  const read = applyChanges(spelledOut(doc), reads)
  const mentions = mentionsOf(read, 'stats').filter(
    (mention) => mention.name === old && !(mention.path.at(-1) === 'stat' && MODIFIER_STATS.includes(old)),
  )
  const renamed = mentions.map((mention) => retarget(read, mention, name))
  const path = ['rules', 'statRules']
  const bounds = valueAt(read, path)
  if (childOf(bounds, old) !== undefined)
    renamed.push({ op: 'set', path, value: withKeyRenamed(bounds, old, name) })
  return ruleChanges(doc, [...reads, ...renamed])
}
