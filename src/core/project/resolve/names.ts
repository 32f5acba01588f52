import { FUNCTIONS, isBuiltin } from '../../formula/functions'
import { namesInScope, OWNERS, type FormulaScope, type Vocabulary } from '../../formula/scope'
import { FormulaError } from '../../formula/tokens'
import { memoize } from '../../memo'
import type { Path } from '../../problem'
import type { Json } from '../document'
import { valueAt } from '../edits'
import { effectiveRules, presetOf } from '../presets'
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

const LOCAL_HOMES: Readonly<Partial<Record<string, string>>> = {
  roll: 'a trigger that has a "roll", and in the initiative where the rules have an "initiativeRoll"',
  stacks: "a status's skips and effects",
  amount: "a status's skips, effects, stats and boost",
}

const ADD_THE_STAT = 'Give a row that custom stat, or list it in rules.stats.'
const EVENTS_OF_A_MOVE: readonly unknown[] = ['use', 'attack', 'hit']

const isInitiative = ([section, key]: Path): boolean => section === 'rules' && key === 'initiative'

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
    const { speller } = this.log
    const { tags, skillStats, statuses, supplies, rolls, values } = this.vocabulary
    if (path.at(-1) === 'power' && path[0] !== 'rules' && [...rolls, ...values].includes(name))
      throw new FormulaError(
        `Power is worked out before the dice, so it cannot read ${quoted(name)}. Use it in the rules' damage.`,
        offset,
      )
    if (scope === 'hitEffect' && name.startsWith('skill.') && !this.isDuringMove(path))
      throw new FormulaError('Only triggers on use, attack and hit can read the move in use.', offset)
    if (this.namesIn(scope).has(name) || this.isLocal(name, path)) return
    const [owner, member, key, ...rest] = name.split('.')
    const isInFight = OWNERS[scope].length > 1 && member !== undefined && rest.length === 0
    const isOfFighter = isInFight && OWNERS[scope].includes(owner) && key !== undefined
    const isOfSkill =
      isInFight &&
      owner === 'skill' &&
      (scope === 'shot' || scope === 'damage' || isInitiative(path) || this.isDuringMove(path))
    const readsZero = (fault: string, word: string, known: readonly string[], otherwise: string): void => {
      // A preset may read what a game has no use for.
      if (
        !known.includes(word) &&
        !(path[0] === 'rules' && JSON.stringify(presetOf(this.log.doc).rules).includes(name))
      )
        this.log.warn(
          path,
          `${fault} ${quoted(word)}, so this always reads 0. ${speller.advise(word, known, otherwise)}`,
          offset,
        )
    }
    if ((isOfFighter || isOfSkill) && member === 'tags' && key)
      return readsZero('No row has the tag', key, tags, 'Add the tag to a row.')
    if (isOfSkill && !key && member === 'heals') return
    if (isOfSkill && !key)
      return readsZero('No move or skill has the stat', member, skillStats, 'Add it to the stats of one.')
    if (isOfFighter && member === 'resist') return
    if (isOfFighter && member === 'status')
      throw new FormulaError(
        `There is no status ${quoted(key)}. ${speller.advise(key, statuses, 'Add it under Statuses.')}`,
        offset,
      )
    if (isInFight && owner === 'supplies')
      throw new FormulaError(
        `No party or encounter has the supply ${quoted(member)}. ${speller.advise(member, supplies, "List it in a party's supplies.")}`,
        offset,
      )
    throw new FormulaError(this.refusal(name, scope), offset)
  }

  /** A preset's rules are not in the document. */
  private writtenAt(path: Path): Json | undefined {
    return valueAt(path[0] === 'rules' ? { rules: effectiveRules(this.log.doc) } : this.log.doc, path)
  }

  private isDuringMove(path: Path): boolean {
    return (
      path.at(-3) === 'effects' && EVENTS_OF_A_MOVE.includes(this.writtenAt([...path.slice(0, -1), 'on']))
    )
  }

  /** The names that only some formulas of a scope can read. */
  private isLocal(name: string, path: Path): boolean {
    const has = (...at: Path): boolean => (this.writtenAt(at) ?? null) !== null
    const [list, key, field] = path
    if (list === 'rules' && key === 'spread')
      return name === 'base' || (field === 'damage' && (name === 'upTo' || name === 'roll'))
    if (name === 'roll')
      return isInitiative(path)
        ? has('rules', 'initiativeRoll')
        : path.at(-3) === 'effects' &&
            path.at(-1) !== 'roll' &&
            has(...path.slice(0, -1), 'roll') &&
            has(...path.slice(0, -1), 'on')
    if (list !== 'statuses' || path.at(-1) === 'roll') return false
    if (field === 'stats' || field === 'boost') return name === 'amount'
    return (field === 'skips' || field === 'effects') && (name === 'stacks' || name === 'amount')
  }

  checkStat(name: string, path: Path): void {
    if (!this.isCustomStat(name)) this.log.error(path, `There is no stat ${quoted(name)}. ${ADD_THE_STAT}`)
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
    const place = home?.[1] ?? (Object.hasOwn(LOCAL_HOMES, name) ? LOCAL_HOMES[name] : undefined)
    if (place) return `${quoted(name)} cannot be read here, only in ${place}.`
    if (member && owners.includes(owner)) {
      const advice = this.log.speller.advise(name, names.keys(), ADD_THE_STAT)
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
