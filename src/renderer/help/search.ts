import type { Page, Section } from './page'

const MAX_MATCHES = 30

export interface Match {
  readonly page: Page
  readonly section: Section
}

/** The sections that hold every word of the query. Those that have the words in their heading come first. */
export function search(pages: readonly Page[], query: string): Match[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean)
  const wordsIn = (text: string): number => words.filter((word) => text.toLowerCase().includes(word)).length
  return pages
    .flatMap((page) => page.sections.map((section) => ({ page, section })))
    .filter(({ section }) => wordsIn(section.text) === words.length)
    .sort((a, b) => wordsIn(b.section.heading) - wordsIn(a.section.heading))
    .slice(0, MAX_MATCHES)
}
