/** A move's `only` and `when` as a list of conditions, and back. What no kind covers stays a formula, word for word. */
import { asMember } from '../formula/tokens'
import type { Json } from '../project/document'
import { CONDITION_KINDS, CONDITION_NAMES, type ConditionKind, type ConditionName } from './condition-kinds'

export type ConditionField = ConditionKind['field']

/** `amount` is as it is read out: 50 for 50%. */
export interface PickedCondition {
  readonly kind: ConditionName
  readonly amount?: number
  readonly name?: string
}

export type Condition = PickedCondition | { readonly kind: 'formula'; readonly text: string }

/** All of `conditions` must hold, and then the move is chosen `percent` times in 100. */
export interface Test {
  readonly conditions: readonly Condition[]
  readonly percent: number
}

const NUMBER = String.raw`\d*\.?\d+`
const SHARE = String.raw`${NUMBER}\s*%?`
const SLOTS: Readonly<Record<string, string>> = {
  '#%': `(?<share>${SHARE})`,
  '#': `(?<amount>${NUMBER})`,
  '@': String.raw`(?<name>[\p{L}\p{M}\p{N}_]+|\[[^\].]+\])`,
  'not ': String.raw`not\s+`,
  ' ': String.raw`\s*`,
}

function patternOf(formula: string): RegExp {
  return new RegExp(`^${formula.replace(/#%|not |[#@ .*()]/g, (mark) => SLOTS[mark] ?? `\\${mark}`)}$`, 'u')
}

let knownPatterns: readonly { kind: (typeof CONDITION_NAMES)[number]; pattern: RegExp }[] | undefined

/** Made on first use: classes of letters are slow to build, and every thread loads this file. */
function patterns(): NonNullable<typeof knownPatterns> {
  return (knownPatterns ??= CONDITION_NAMES.flatMap((kind) =>
    CONDITION_KINDS[kind].formulas.map((formula) => ({ kind, pattern: patternOf(formula) })),
  ))
}

function percentOf(share: string): number {
  return Number((parseFloat(share) * (share.includes('%') ? 1 : 100)).toPrecision(12))
}

/** The text with all that is inside brackets blanked out, so that a search finds only its top level. */
function topLevel(text: string): string {
  let depth = 0
  return text.replace(/[^]/g, (letter) => {
    if (letter === ')' || letter === ']') depth--
    const shown = depth > 0 ? '_' : letter
    if (letter === '(' || letter === '[') depth++
    return shown
  })
}

export const isEither = (text: string): boolean => /(?<![\w.])or\b/.test(topLevel(text))
const unwrapped = (text: string): string =>
  /^\(_*\)$/.test(topLevel(text)) ? text.slice(1, -1).trim() : text

function partsOf(text: string, word: 'and' | 'or'): string[] {
  const joint = new RegExp(String.raw`(?<![\w.])${word}\b`, 'g')
  const cuts = [...topLevel(text).matchAll(joint)].map(({ index }) => index)
  const starts = [0, ...cuts.map((cut) => cut + word.length)]
  return starts.map((start, place) => unwrapped(text.slice(start, cuts.at(place)).trim()))
}

const clausesOf = (text: string): string[] => (isEither(text) ? [text] : partsOf(text, 'and'))

function conditionOf(text: string, field: ConditionField): Condition {
  for (const { kind, pattern } of patterns()) {
    const found = CONDITION_KINDS[kind].field === field ? pattern.exec(text)?.groups : undefined
    if (!found) continue
    const { share, amount, name } = found as Partial<Record<string, string>>
    const number = share ? percentOf(share) : amount ? Number(amount) : undefined
    return {
      kind,
      ...(number !== undefined && { amount: number }),
      ...(name && { name: name.replace(/^\[|\]$/g, '') }),
    }
  }
  return { kind: 'formula', text }
}

/** The conditions of which one must hold. Null where any of them takes a formula to say. */
export function alternativesOf(condition: Condition, field: ConditionField): PickedCondition[] | null {
  if (condition.kind !== 'formula') return [condition]
  const parts = partsOf(condition.text, 'or').map((part) => conditionOf(part, field))
  return parts.every((part) => part.kind !== 'formula') ? parts : null
}

/** Whether a formula is 0 or 1, whatever it reads. */
const isYesOrNo = (text: string): boolean =>
  /[<>=]|(?<![\w.])(?:and|or|not)\b|^\w+\.(?:tags\.[^\s*/+^-]+|stunned|bleeding|afraid)$/.test(topLevel(text))

/** A `when` such as `1 / 3`, which gives how often and not whether. */
export function isChanceFormula({ conditions }: Test): boolean {
  const [first] = conditions
  return conditions.length === 1 && first.kind === 'formula' && !isYesOrNo(first.text)
}

const CHANCE = new RegExp(String.raw`^(${SHARE})\s*(?:\*\s*(\(.*\)))?$`, 's')

/** Any value will do, sound or not. */
export function readTest(value: Json | undefined, field: ConditionField): Test {
  const text = (
    typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? 1)
  ).trim()
  const [, share, rest] = (CHANCE.exec(text) ?? []) as (string | undefined)[]
  const isChance = share && (field === 'when' ? !rest || unwrapped(rest) !== rest : text === '1')
  const tested = isChance ? unwrapped(rest ?? '') : text
  const conditions = tested === '' ? [] : clausesOf(tested).map((clause) => conditionOf(clause, field))
  // A share of a bare status grows with its stacks, which no condition says.
  if (isChance && conditions.length === 1 && !isYesOrNo(tested))
    conditions[0] = { kind: 'formula', text: tested }
  return { conditions, percent: isChance ? percentOf(share) : 100 }
}

export function conditionFormula(condition: Condition): string {
  if (condition.kind === 'formula') return condition.text
  const { kind, amount = 0, name = '' } = condition
  return CONDITION_KINDS[kind].formulas[0].replace('#', String(amount)).replace('@', () => asMember(name))
}

/** Undefined for a test that always passes. */
export function writeTest({ conditions, percent }: Test): string | undefined {
  const formula = conditions
    .map(conditionFormula)
    .map((text) => (conditions.length > 1 && isEither(text) ? `(${text})` : text))
    .join(' and ')
  if (percent === 100) return formula || undefined
  return formula ? `${percent}% * (${formula})` : `${percent}%`
}
