/** The pages and pictures of `docs`, which the build bundles with the app. */
import { HELP_TOPICS } from '../../ipc/commands/help'
import { addressOf, readPage, type Page } from './page'

export interface Chapter {
  readonly title: string
  readonly pages: Page[]
}

const sources = import.meta.glob<string>('../../../docs/**/*.md', {
  eager: true,
  query: '?raw',
  import: 'default',
})
const urls = import.meta.glob<string>('../../../docs/images/*.png', { eager: true, import: 'default' })

function byPath<Value>(
  files: Record<string, string>,
  read: (path: string, file: string) => Value,
): Map<string, Value> {
  return new Map(
    Object.entries(files).map(([name, file]) => {
      const path = name.replace('../../../docs/', '')
      return [path, read(path, file)]
    }),
  )
}

export const PAGES: ReadonlyMap<string, Page> = byPath(sources, readPage)
export const PICTURES: ReadonlyMap<string, string> = byPath(urls, (_, url) => url)
export const CONTENTS = PAGES.get(HELP_TOPICS.contents)!

/** Each heading of the contents page, with the pages that it is the first to link to. */
export function chapters(): Chapter[] {
  const found: Chapter[] = []
  const unlisted = new Map(PAGES)
  for (const [at, { type, tag, children }] of CONTENTS.tokens.entries()) {
    if (type === 'heading_open' && tag === 'h2')
      found.push({ title: CONTENTS.tokens[at + 1].content, pages: [] })
    for (const link of children?.filter((child) => child.type === 'link_open') ?? []) {
      const page = unlisted.get(addressOf(String(link.attrGet('href')), CONTENTS.path) ?? '')
      if (!page || found.length === 0) continue
      unlisted.delete(page.path)
      found[found.length - 1].pages.push(page)
    }
  }
  return found
}
