import { searchable } from '../../../core/wording/capitals'

export interface Findable {
  readonly title: string
  /** More words that find it, such as its id and tags. */
  readonly keywords?: string
}

/** Lower is better. Null where a word of the query is nowhere in it. */
function rank({ title, keywords = '' }: Findable, query: string): number | null {
  const name = searchable(title)
  const words = query.split(/\s+/)
  if (name === query) return 0
  if (name.startsWith(query)) return 1
  if (words.every((word) => ` ${name}`.includes(` ${word}`))) return 2
  if (words.every((word) => name.includes(word))) return 3
  const all = `${name} ${searchable(keywords)}`
  return words.every((word) => all.includes(word)) ? 4 : null
}

/** The best `most` matches. Equally good ones keep their order. */
export function bestMatches<Entry extends Findable>(
  entries: readonly Entry[],
  typed: string,
  most: number,
): Entry[] {
  const query = searchable(typed).trim()
  if (query === '') return entries.slice(0, most)
  return entries
    .flatMap((entry) => {
      const score = rank(entry, query)
      return score === null ? [] : [{ entry, score }]
    })
    .sort((a, b) => a.score - b.score)
    .slice(0, most)
    .map(({ entry }) => entry)
}
