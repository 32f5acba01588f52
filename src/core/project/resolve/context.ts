import type { Num } from '../../formula/num'
import type { Vocabulary } from '../../formula/scope'
import type { ProjectDocument } from '../document'
import { effectiveRules } from '../presets'
import type { WrittenProject, WrittenRules } from '../schema'
import { vocabularyOf } from '../vocabulary'
import { Formulas, type CellWatcher } from './formulas'
import { Ids } from './ids'
import { ProblemLog } from './log'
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
  /** In a pass for a battle: its level, by which the moves that name a skill go, whatever their row's tier. */
  readonly battleLevel?: Num
}

export function startPass(log: ProblemLog, watch?: CellWatcher): Context {
  const written = checkShape(log)
  const rules = effectiveRules(written as ProjectDocument) as WrittenRules
  const vocabulary = vocabularyOf({ ...log.doc, rules: written.rules } as ProjectDocument)
  const ids = new Ids(log)
  ids.index(written)
  const context = withFormulas({ log, written, rules, vocabulary, ids }, watch)
  context.formulas.defineAll()
  return context
}

/** A further pass over some rows of a checked document, with a log of its own. */
export function passForBattle(first: Context, battleLevel: Num): Context {
  const log = new ProblemLog(first.log.doc)
  return { ...withFormulas({ ...first, log, ids: first.ids.reportingTo(log) }), battleLevel }
}

function withFormulas(context: Omit<Context, 'names' | 'formulas'>, watch?: CellWatcher): Context {
  const { log, written, rules, vocabulary, ids } = context
  const names = new NameChecker(log, vocabulary)
  const constants = new Map(Object.entries(rules.constants ?? {}))
  return {
    ...context,
    names,
    formulas: new Formulas(log, ids, names, constants, written.curves ?? [], watch),
  }
}
