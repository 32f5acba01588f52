import Slugger from 'github-slugger'
import MarkdownIt, { type Token } from 'markdown-it'

export interface Section {
  /** The page's path within `docs`, with the heading's anchor unless it is the title. */
  readonly address: string
  readonly heading: string
  text: string
}

export interface Page {
  readonly path: string
  readonly title: string
  readonly tokens: readonly Token[]
  readonly sections: readonly Section[]
}

const markdown = new MarkdownIt({ html: false })

function textOf({ children, content }: Token): string {
  return children
    ? children.map((child) => (child.type === 'softbreak' ? ' ' : child.content)).join('')
    : content
}

/** Headings get the anchors that they have on GitHub, so one link serves both places. */
export function readPage(path: string, source: string): Page {
  const tokens = markdown.parse(source, {})
  const slugger = new Slugger()
  const sections: Section[] = []
  for (const [at, token] of tokens.entries()) {
    if (token.type === 'heading_open') {
      const heading = textOf(tokens[at + 1])
      const anchor = slugger.slug(heading)
      token.attrSet('id', anchor)
      sections.push({ address: sections.length > 0 ? `${path}#${anchor}` : path, heading, text: '' })
    } else if (sections.length > 0) sections[sections.length - 1].text += ` ${textOf(token)}`
  }
  return { path, title: sections.at(0)?.heading ?? path, tokens, sections }
}

/** Where a link on the page at `from` leads, as a path within `docs`. Null where it leaves the manual. */
export function addressOf(link: string, from: string): string | null {
  const root = 'manual://host/docs/'
  const { href } = new URL(link, root + from)
  return href.startsWith(root) ? decodeURI(href.slice(root.length)) : null
}
