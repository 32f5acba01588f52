const MAX_WORD_LENGTH = 60
/** Keeps a project with thousands of faults quick: the later ones go without a suggestion. */
const COMPARISONS_A_PASS = 100_000

/** Edits between two words. Swapping two neighbouring letters is one edit. */
export function editDistance(a: string, b: string): number {
  let twoBack: number[] = []
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index)
  for (let i = 1; i <= a.length; i++) {
    const current = [i]
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]
      const replace = previous[j - 1] + Number(a[i - 1] !== b[j - 1])
      current[j] = Math.min(
        previous[j] + 1,
        current[j - 1] + 1,
        replace,
        swapped ? twoBack[j - 2] + 1 : Infinity,
      )
    }
    twoBack = previous
    previous = current
  }
  return previous[b.length]
}

export function quoted(text: string): string {
  return `"${text.length > MAX_WORD_LENGTH ? `${text.slice(0, MAX_WORD_LENGTH)}…` : text}"`
}

/** "a, b or c", cut short where there are many. */
export function oneOf(words: readonly (string | number)[]): string {
  if (words.length > 16) return `${words.slice(0, 16).join(', ')} or one of ${words.length - 16} more`
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`
}

/** "a, b and c", or "a, b and 4 more". */
export function inWords(words: readonly string[], most: number = 3): string {
  const shown = words.length > most ? [...words.slice(0, most - 1), `${words.length - most + 1} more`] : words
  return new Intl.ListFormat('en-GB').format(shown)
}

export class Speller {
  private budget = COMPARISONS_A_PASS

  nearest(word: string, candidates: Iterable<string>): string | undefined {
    if (word.length > MAX_WORD_LENGTH) return undefined
    const typed = word.toLowerCase()
    // Only what follows the last dot counts: "attacker.foo" is not close to every "attacker.…".
    let limit = Math.min(3, Math.floor((typed.length - typed.lastIndexOf('.') - 1) / 3))
    let best: string | undefined
    for (const candidate of candidates) {
      if (this.budget-- <= 0) break
      if (Math.abs(candidate.length - typed.length) > limit) continue
      const distance = editDistance(typed, candidate.toLowerCase())
      if (distance > limit) continue
      best = candidate
      limit = distance - 1
    }
    return best
  }

  /** "Did you mean …?" where a candidate is close, and `otherwise` where none is. */
  advise(word: string, candidates: Iterable<string>, otherwise: string): string {
    const nearest = this.nearest(word, candidates)
    return nearest === undefined ? otherwise : `Did you mean ${quoted(nearest)}?`
  }

  /** The same, listing the choices where none is close. */
  offer(word: string, choices: readonly string[], whenNone: string = ''): string {
    return this.advise(word, choices, choices.length > 0 ? `Use ${oneOf(choices)}.` : whenNone)
  }
}
