/** The versions that lie between the two of a comparison: some of its changes made, and the rest not. */
import { errorsAmong, faultKey, type Problem } from '../problem'
import type { ProjectDocument } from '../project/document'
import { hasRole, hasTrait, isListName } from '../project/lists'
import { mentionsOf } from '../project/mentions'
import { narrowed, withStats, type Focus } from '../project/narrowing'
import { resolveProject } from '../project/resolve'
import { hasBattles } from '../project/resolve/strays'
import type { Project } from '../project/resolved'
import { vocabularyOf } from '../project/vocabulary'
import { isDefinition, moveTo, withAllDefinitions, type Side } from './apply'
import type { DataChange, Diff } from './diff'
import { bringersOf } from './sides'

const faultsIn = (problems: readonly Problem[]): string[] => errorsAmong(problems).map(faultKey)

/** Every mixture has both versions' skills, even one that costs a counter which it lacks. That matters once somebody has it. */
function isInUnusedRow({ list = '', id }: Problem, doc: ProjectDocument): boolean {
  const isAbility = (one: string): boolean => hasRole(one, 'definition') && hasTrait(one, 'carried')
  return (
    id !== undefined &&
    isAbility(list) &&
    [...bringersOf({ list, id }, doc).values()].every((one) => isAbility(one.list))
  )
}

export class Mixtures {
  readonly ends: Readonly<Record<Side, Project>>
  /** The changes that may matter to a question with this focus. */
  readonly candidates: readonly DataChange[]
  private readonly starts: Readonly<Record<Side, ProjectDocument>>
  private readonly knownFaults: ReadonlySet<string>
  /** Those of both versions, as a formula of one may be mixed with the rows of the other. */
  private readonly stats: string[]

  constructor(
    private readonly diff: Diff,
    focus: Focus,
  ) {
    // Where other rows name a list's, as gauntlets name encounters, any of its rows may matter.
    const isNamed = (list: string): boolean =>
      isListName(list) && [diff.before, diff.after].some((doc) => mentionsOf(doc, list).length > 0)
    // A skill may cost a supply that only some other party carries.
    const carriers = [diff.before, diff.after].flatMap((doc) =>
      mentionsOf(doc, 'supplies').map(({ path }) => path[0]),
    )
    const wanted = new Map([...focus].filter(([list]) => !isNamed(list) && !carriers.includes(list)))
    // Left with no battles, a version would read some fields as a project without any does.
    const losesBattles = (doc: ProjectDocument): boolean =>
      hasBattles(doc) && !hasBattles(narrowed(doc, wanted))
    const kept: Focus = [diff.before, diff.after].some(losesBattles) ? new Map() : wanted
    const [before, after] = [resolveProject(diff.before), resolveProject(diff.after)]
    this.ends = { before: before.project, after: after.project }
    this.knownFaults = new Set(faultsIn([...before.problems, ...after.problems]))
    this.stats = [...new Set([diff.before, diff.after].flatMap((doc) => vocabularyOf(doc).stats))]
    const start = (side: Side): ProjectDocument =>
      narrowed(withAllDefinitions(diff[side], diff, side).document, kept)
    this.starts = { before: start('before'), after: start('after') }
    this.candidates = diff.changes.filter((change) => {
      const { list, id, cosmetic } = change
      const isInFocus = id === null || (kept.get(list)?.includes(id) ?? true)
      return (!cosmetic || list === 'verdicts') && !isDefinition(change) && isInFocus
    })
  }

  /** The earlier version with these changes made. Null where that has an error that neither version has. */
  with(changes: readonly DataChange[]): Project | null {
    const chosen = new Set(changes)
    const inOrder = this.candidates.filter((change) => chosen.has(change))
    return this.resolved(moveTo(this.starts.before, this.diff, 'after', inOrder).document)
  }

  /** The later version with this change taken back. */
  without(change: DataChange): Project | null {
    return this.resolved(moveTo(this.starts.after, this.diff, 'before', [change]).document)
  }

  private resolved(doc: ProjectDocument): Project | null {
    const { project, problems } = resolveProject(withStats(doc, this.stats))
    const isHarmless = (error: Problem): boolean =>
      this.knownFaults.has(faultKey(error)) || isInUnusedRow(error, doc)
    return errorsAmong(problems).every(isHarmless) ? project : null
  }
}
