import type { Path } from '../../problem'
import type { Referent } from '../fields'
import { mentionsOf } from '../mentions'
import { editDistance, quoted } from '../spelling'
import { declaredNames } from '../vocabulary'
import type { ProblemLog } from './log'

const KINDS: readonly (readonly [Referent, string])[] = [
  ['weaponClasses', 'class'],
  ['armorClasses', 'class'],
  ['damageTypes', 'damage type'],
  ['calibers', 'caliber'],
  ['tags', 'tag'],
]

/** Shorter words differ by one letter too easily, and longer ones cost too much to index. */
const TYPO_LENGTHS = { min: 4, max: 32 }

/**
 * Two words within one edit of each other share one of these keys, which saves comparing every pair.
 * Digits are never dropped: "tier1" and "tier2" are meant to differ.
 */
function keysOf(plain: string): string[] {
  if (plain.length < TYPO_LENGTHS.min || plain.length > TYPO_LENGTHS.max) return [plain]
  return [
    plain,
    ...Array.from(plain.matchAll(/\D/g), ({ index }) => plain.slice(0, index) + plain.slice(index + 1)),
  ]
}

function warnOfKind(log: ProblemLog, referent: Referent, noun: string): void {
  const uses = new Map<string, { count: number; path?: Path }>(
    declaredNames(log.doc, referent).map((name) => [name, { count: Number.MAX_SAFE_INTEGER }]),
  )
  for (const { name, path } of mentionsOf(log.doc, referent)) {
    const use = uses.get(name)
    if (use) use.count++
    else if (name.trim()) uses.set(name, { count: 1, path })
  }
  const seen = new Map<string, { name: string; plain: string }>()
  // The commoner spelling is taken to be the right one.
  for (const [name, { path }] of [...uses].sort(([, a], [, b]) => b.count - a.count)) {
    const word = { name, plain: name.toLowerCase().replace(/[\s_-]/g, '') }
    // A game has many tags, and "fire" is no slip for "dire".
    const keys = referent === 'tags' ? [word.plain] : keysOf(word.plain)
    const twin = keys
      .map((key) => seen.get(key))
      .find((other) => other && (other.plain === word.plain || editDistance(other.plain, word.plain) === 1))
    if (twin && path)
      log.warn(
        path,
        `The ${noun} ${quoted(name)} counts as a different one from ${quoted(twin.name)}. Did you mean ${quoted(twin.name)}?`,
      )
    else for (const key of keys) if (!seen.has(key)) seen.set(key, word)
  }
}

/** Classes, damage types, calibers and tags are free text, so a slip of the finger silently makes a new one. */
export function warnOfNearMatches(log: ProblemLog): void {
  for (const [referent, noun] of KINDS) warnOfKind(log, referent, noun)
}
