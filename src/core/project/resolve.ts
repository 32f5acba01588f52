import { errorsAmong, type Problem } from '../problem'
import type { ProjectDocument } from './document'
import { LIST_NAMES } from './fields'
import { CURRENT_FORMAT, newerFormatMessage } from './format-version'
import { itemsOf } from './json'
import { LIMITS, withCommas } from './limits'
import { castsOf } from './resolve/cast'
import { startPass } from './resolve/context'
import type { CellWatcher } from './resolve/formulas'
import { checkGoals } from './resolve/goals'
import { warnOfIdleMoves } from './resolve/idle-moves'
import { warnOfIdleStats, warnOfIdleStatuses } from './resolve/idle-statuses'
import { ProblemLog } from './resolve/log'
import { checkSkills } from './resolve/moves'
import { warnOfNearMatches } from './resolve/near-matches'
import { warnOfOutOfRange } from './resolve/out-of-range'
import { placeRows } from './resolve/placing'
import { resolveProgression, resolveThresholds } from './resolve/progression'
import { resolvePerks } from './resolve/row'
import { resolveRules } from './resolve/rules'
import { resolveStages } from './resolve/stages'
import { resolveStatus } from './resolve/statuses'
import { faultyStrays, quietStrays, strayWarning, withoutStrays, type Stray } from './resolve/strays'
import { warnOfStunLocks } from './resolve/stun-locks'
import { resolveTiers } from './resolve/tiers'
import { warnOfUnread } from './resolve/unread'
import type { Project } from './resolved'

export interface Resolution {
  readonly project: Project
  readonly problems: Problem[]
}

/** Logs what rules out reading the document at all. */
function isRefused(log: ProblemLog): boolean {
  const { doc } = log
  const newer = newerFormatMessage(doc)
  if (newer) log.error(['format'], newer)
  const tooLong = LIST_NAMES.filter((list) => itemsOf(doc[list]).length > LIMITS.rowsInList)
  for (const list of tooLong) {
    const count = withCommas(itemsOf(doc[list]).length)
    log.error(
      [list],
      `This list has ${count} rows, and the limit is ${withCommas(LIMITS.rowsInList)}. Split the project, or write an item once with "tier": "all".`,
    )
  }
  return newer !== undefined || tooLong.length > 0
}

function resolveAll(log: ProblemLog, watch?: CellWatcher): Project {
  const context = startPass(log, watch)
  const { format = CURRENT_FORMAT, name } = context.written
  if (Number(format) !== CURRENT_FORMAT)
    log.error(['format'], `There is no format ${format}. Write ${CURRENT_FORMAT}.`)
  const rules = resolveRules(context)
  const stages = resolveStages(context, rules, resolveProgression(context))
  const [first] = stages.values()
  placeRows(context, stages, 'statuses', resolveStatus)
  checkSkills(context, stages.values())
  const perks = resolvePerks(context, first?.own.level ?? 1)
  const tiers = resolveTiers(context, rules, stages, perks)
  const rulesAreSound = !log.hasFailedAnywhereIn('rules')
  if (rulesAreSound) warnOfUnread(context)
  warnOfStunLocks(log, rules, perks, tiers)
  warnOfOutOfRange(context, rules, perks, tiers)
  warnOfNearMatches(log)
  checkGoals(context)
  const project = {
    name: name ?? 'Untitled',
    rules,
    hero: context.rules.hero,
    thresholds: resolveThresholds(context),
    tiers: rulesAreSound && !log.hasFailed('tiers') ? tiers : [],
    castAt: castsOf({ context, slots: rules.slots, stages, perks }, tiers),
  }
  warnOfIdleMoves(context, project)
  warnOfIdleStatuses(context)
  warnOfIdleStats(context)
  return project
}

function resolveWithout(doc: ProjectDocument, strays: readonly Stray[], watch?: CellWatcher): Resolution {
  const log = new ProblemLog(withoutStrays(doc, strays))
  const project = isRefused(log) ? { ...resolveAll(new ProblemLog({})), tiers: [] } : resolveAll(log, watch)
  return { project, problems: [...log.problems(), ...strays.map((stray) => strayWarning(doc, stray))] }
}

/**
 * Checks a document and turns it into what the engine reads, with every problem found in one pass.
 * A row in error is left out, with the rows that need it; an error in the rules leaves no tiers.
 */
export function resolveProject(doc: ProjectDocument, watch?: CellWatcher): Resolution {
  const quiet = quietStrays(doc)
  const resolution = resolveWithout(doc, quiet, watch)
  const errors = errorsAmong(resolution.problems)
  const faulty = faultyStrays(doc, errors)
  if (faulty.length === 0) return resolution
  // The strays are only ignored if that brings no new error.
  const lenient = resolveWithout(doc, [...quiet, ...faulty], watch)
  const known = new Set(errors.map(({ path }) => path.join()))
  return errorsAmong(lenient.problems).every(({ path }) => known.has(path.join())) ? lenient : resolution
}
