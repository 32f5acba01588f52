import { FUNCTIONS, isBuiltin } from '../../formula/functions'
import { namesInScope, OWNERS, type FormulaScope, type Vocabulary } from '../../formula/scope'
import { FormulaError } from '../../formula/tokens'
import { memoize } from '../../memo'
import type { Path } from '../../problem'
import { oneOf, quoted } from '../spelling'
import type { ProblemLog } from './log'

const FIGHTERS = [...OWNERS.effect, ...OWNERS.shot]

const HOMES: readonly (readonly [FormulaScope, string])[] = [
  ['level', "formulas that follow a tier's level"],
  ['effect', 'effects and in the rules of a shot'],
  ['shot', "the rules' values, outcomes and damage"],
  ['damage', "the rules' damage, ammoScore and extras"],
  ['hitEffect', 'triggers on hit and hitTaken'],
]

/** Checks each name in a formula against its scope, so that the engine never meets an unknown one. */
export class NameChecker {
  /** Every name that the project's formulas read during a duel, by scope. */
  readonly read = new Map<FormulaScope, Set<string>>()
  private readonly scopes = new Map<FormulaScope, ReadonlyMap<string, string>>()

  constructor(
    private readonly log: ProblemLog,
    private readonly vocabulary: Vocabulary,
  ) {}

  check(name: string, scope: FormulaScope, path: Path, offset: number): void {
    this.read.set(scope, (this.read.get(scope) ?? new Set<string>()).add(name))
    if (this.namesIn(scope).has(name)) return
    const [owner, member, tag, ...rest] = name.split('.')
    const readsTag =
      scope !== 'row' && OWNERS[scope].includes(owner) && member === 'tags' && tag && rest.length === 0
    if (!readsTag) throw new FormulaError(this.refusal(name, scope), offset)
    const advice = this.log.speller.advise(tag, this.vocabulary.tags, 'Add the tag to a row.')
    this.log.warn(path, `No row has the tag ${quoted(tag)}, so this always reads 0. ${advice}`, offset)
  }

  isCustomStat(name: string): boolean {
    return this.namesIn('row').has(`self.${name}`)
  }

  private namesIn(scope: FormulaScope): ReadonlyMap<string, string> {
    return memoize(this.scopes, scope, () => namesInScope(scope, this.vocabulary))
  }

  private refusal(name: string, scope: FormulaScope): string {
    const names = this.namesIn(scope)
    const owners = OWNERS[scope]
    const [owner, ...members] = name.split('.')
    const member = members.join('.')
    if (isBuiltin(name)) return `${name} is a function. Write ${FUNCTIONS[name].usage}.`
    if (this.vocabulary.curves.includes(name)) return `${name} is a curve. Write ${name}(level).`
    if (member && FIGHTERS.includes(owner) && !owners.includes(owner)) {
      const advice =
        owners.length > 0 ? `Write ${oneOf(owners.map((known) => `${known}.${member}`))}.` : 'Use a constant.'
      return `There is no ${owner} here. ${advice}`
    }
    if (names.has(`${owners[0]}.${name}`))
      return `Say whose ${name}: write ${oneOf(owners.map((known) => `${known}.${name}`))}.`
    const home = HOMES.find(([other]) => this.namesIn(other).has(name))
    if (home) return `${quoted(name)} cannot be read here, only in ${home[1]}.`
    if (member && owners.includes(owner)) {
      const advice = this.log.speller.advise(
        name,
        names.keys(),
        'Give a row that custom stat, or list it in rules.stats.',
      )
      return `There is no stat ${quoted(member)}. ${advice}`
    }
    const advice = this.log.speller.advise(
      name,
      this.wordsFor(scope),
      'Write a number, or add a constant of that name to the rules.',
    )
    return `${quoted(name)} is not a known name. ${advice}`
  }

  private *wordsFor(scope: FormulaScope): Iterable<string> {
    yield* this.vocabulary.constants
    yield* this.namesIn(scope).keys()
  }
}
