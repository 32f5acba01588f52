/** Tactics as a designer would say them: "If an ally is below 50%, use Mend on the most hurt". */
import type { Json, JsonObject, ProjectDocument } from '../project/document'
import { entriesOf, itemsOf } from '../project/json'
import { namesOf, rowsOf, textAt, type NameOf } from '../project/rows'
import { capitalized } from '../wording/capitals'
import { aimWords } from './aims'
import { CONDITION_KINDS } from './condition-kinds'
import {
  alternativesOf,
  conditionFormula,
  isChanceFormula,
  isEither,
  readTest,
  type Condition,
  type ConditionField,
  type Test,
} from './conditions'

const SUBJECTS = new Map<Json | undefined, string>([
  ['ally', 'an ally'],
  ['allies', 'an ally'],
  ['self', 'it'],
  ['fallen', 'a fallen ally'],
])

const HAS_FALLEN = /^target\.health\s*==\s*0$/

/** Whom a move's `only` speaks of. */
export function subjectOf(move: JsonObject): string {
  return SUBJECTS.get(move.targets) ?? 'a foe'
}

/** Whether `aim` has a choice to make. */
export function takesAim({ targets, maxTargets }: JsonObject): boolean {
  return targets !== 'self' && ((targets !== 'foes' && targets !== 'allies') || maxTargets !== undefined)
}

/** A move with the fields of the skill that it names, from the first of the documents that has that skill. */
export function withSkill(move: Json | undefined, ...documents: readonly ProjectDocument[]): JsonObject {
  const id = textAt(move, 'skill')
  const skill =
    id === null
      ? undefined
      : documents.flatMap((doc) => rowsOf(doc, 'skills').find((row) => textAt(row, 'id') === id) ?? []).at(0)
  return Object.fromEntries([...entriesOf(skill), ...entriesOf(move)].filter(([, value]) => value !== null))
}

export function moveName(move: JsonObject): string {
  return textAt(move, 'name') ?? textAt(move, 'id') ?? textAt(move, 'skill') ?? 'a move'
}

/** Without a subject, for a condition on the target. */
export function conditionWords(condition: Condition, nameOf: NameOf): string {
  if (condition.kind === 'formula') return condition.text
  const { words, names = '' } = CONDITION_KINDS[condition.kind]
  return words.replace('#', String(condition.amount)).replace('@', () => nameOf(names, condition.name ?? ''))
}

/** "has Poison or Sleep". Next to other clauses, an "or" is put in brackets, as in its formula. */
function clauseWords(condition: Condition, field: ConditionField, nameOf: NameOf, isAlone: boolean): string {
  const formula = conditionFormula(condition)
  const grouped = (words: string): string => (isAlone || !isEither(formula) ? words : `(${words})`)
  const either = alternativesOf(condition, field)
  if (!either) return `${field === 'only' ? 'meets ' : ''}${grouped(formula)}`
  const [first] = either
  const differInName =
    CONDITION_KINDS[first.kind].words.endsWith('has @') && either.every(({ kind }) => kind === first.kind)
  const words = either
    .map((one) =>
      differInName && one !== first ? nameOf('statuses', one.name ?? '') : conditionWords(one, nameOf),
    )
    .join(' or ')
  return differInName ? words : grouped(words)
}

/** A `when` or an `only` by itself: "2 or more foes stand". Null where it takes a formula to say. */
export function testWords(written: Json, field: 'when' | 'only', nameOf: NameOf): string | null {
  const { conditions, percent } = readTest(written, field)
  if (conditions.some(({ kind }) => kind === 'formula')) return null
  const words = conditions.map((condition) => conditionWords(condition, nameOf)).join(' and ')
  if (field === 'only') return words ? `on one who ${words}` : null
  if (percent === 0) return 'never'
  return [words, percent < 100 && `${percent}% of the time`].filter(Boolean).join(', ') || 'always'
}

function targetWords(move: JsonObject, isNarrowed: boolean): string {
  const { targets, aim, maxTargets } = move
  if (targets === 'self') return ''
  if (targets === 'foes' || targets === 'allies') {
    if (maxTargets === undefined) return isNarrowed ? ` on all such ${targets}` : ` on all ${targets}`
    return ` on up to ${String(maxTargets)} ${targets}${aim ? `, starting with ${aimWords(aim)}` : ''}`
  }
  const isForOwnSide = targets === 'ally' || targets === 'fallen'
  if (aim) return ` on ${isForOwnSide && aim === 'nearest' ? 'the first listed' : aimWords(aim)}`
  if (targets === 'fallen') return isNarrowed ? ' on that one' : ' on a fallen ally'
  if (targets === 'ally') return ` on ${aimWords('hurt')}`
  return isNarrowed ? ' on that foe' : ''
}

/** "30%" or a formula. Null where the move is chosen whenever its conditions hold. */
function chanceOf(move: JsonObject, when: Test): string | null {
  if (isChanceFormula(when)) return String(move.when).trim()
  return when.percent < 100 ? `${when.percent}%` : null
}

/** In a draw, a chance scales the weight, and a rating ignores it. */
function oftenWords({ weight, rating }: JsonObject, chance: string | null): string {
  if (chance === null || weight !== undefined || rating !== undefined) return ''
  return /^[\d.]+%$/.test(chance) ? ` ${chance} of the time` : ` with chance ${chance}`
}

function remarks(
  { weight, rating, between, level, after, targets }: JsonObject,
  chance: string | null,
): string {
  const all = [
    level !== undefined && level !== 1 && `from level ${String(level)}`,
    weight !== undefined && `weight ${String(weight)}${chance === null ? '' : `, scaled by ${chance}`}`,
    rating !== undefined && `rating ${String(rating)}`,
    after !== undefined && 'after each foe’s turn',
    between === true && SUBJECTS.has(targets) && 'also between battles',
  ].filter(Boolean)
  return all.length > 0 ? ` (${all.join(', ')})` : ''
}

/** One written move, with no full stop. Names come from the first of the documents that has them. */
export function tacticSentence(written: Json | undefined, ...documents: readonly ProjectDocument[]): string {
  const nameOf = namesOf(...documents)
  const move = withSkill(written, ...documents)
  const name = moveName(move)
  const [only, when] = [readTest(move.only, 'only'), readTest(move.when, 'when')]
  if (when.percent === 0) return `Never use ${name}`
  // To a rating, any chance above 0 is a yes.
  const tested = isChanceFormula(when) && move.rating === undefined ? [] : when.conditions
  const isAlone = only.conditions.length + tested.length === 1
  const ofTarget = only.conditions.flatMap((condition) => {
    const formula = conditionFormula(condition)
    if (HAS_FALLEN.test(formula)) return move.targets === 'fallen' ? [] : 'has fallen'
    return clauseWords(condition, 'only', nameOf, isAlone)
  })
  const clauses = [
    ...(ofTarget.length > 0 ? [`${subjectOf(move)} ${ofTarget.join(' and ')}`] : []),
    ...tested.map((condition) => clauseWords(condition, 'when', nameOf, isAlone)),
  ]
  const opening = clauses.length > 0 ? `if ${clauses.join(' and ')}, ` : ''
  const chance = chanceOf(move, when)
  return capitalized(
    `${opening}use ${name}${targetWords(move, ofTarget.length > 0)}${oftenWords(move, chance)}${remarks(move, chance)}`,
  )
}

/** A fighter's or a member's `moves`, in the order in which they are tried. */
export function tacticSentences(moves: Json | undefined, ...documents: readonly ProjectDocument[]): string[] {
  return itemsOf(moves).map((move) => tacticSentence(move, ...documents))
}
