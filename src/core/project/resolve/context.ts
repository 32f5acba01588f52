import type { Vocabulary } from '../../formula/scope'
import type { ProjectDocument } from '../document'
import { effectiveRules } from '../presets'
import type { WrittenProject, WrittenRules } from '../schema'
import { vocabularyOf } from '../vocabulary'
import { Formulas, type CellWatcher } from './formulas'
import { Ids } from './ids'
import type { ProblemLog } from './log'
import { NameChecker } from './names'
import { checkShape } from './shape'

/** What the steps of one pass share. */
export interface Context {
  readonly log: ProblemLog
  /** The document without its values of the wrong type. Its lists have holes there, which `forEach` skips. */
  readonly written: WrittenProject
  /** With the preset filled in. */
  readonly rules: WrittenRules
  readonly vocabulary: Vocabulary
  readonly ids: Ids
  readonly names: NameChecker
  readonly formulas: Formulas
}

export function startPass(log: ProblemLog, watch?: CellWatcher): Context {
  const written = checkShape(log)
  const rules = effectiveRules(written as ProjectDocument) as WrittenRules
  const vocabulary = vocabularyOf({ ...log.doc, rules: written.rules } as ProjectDocument)
  const ids = new Ids(log, written)
  const names = new NameChecker(log, vocabulary)
  const constants = new Map(Object.entries(rules.constants ?? {}))
  const formulas = new Formulas(log, ids, names, constants, written.curves ?? [], watch)
  formulas.defineAll()
  return { log, written, rules, vocabulary, ids, names, formulas }
}
