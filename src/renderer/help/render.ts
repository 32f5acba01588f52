/** Turns a page's tokens into elements. No HTML is ever parsed, so all that a page says stays text. */
import type { Token } from 'markdown-it'
import { h, type VNodeChild } from 'vue'
import { PAGES, PICTURES } from './manual'
import { addressOf, type Page } from './page'

function leaf(token: Token, from: string): VNodeChild {
  const { type, content, children, tag } = token
  switch (type) {
    case 'inline':
      return nest(children ?? [], from)
    case 'image':
      return h('img', {
        src: PICTURES.get(addressOf(String(token.attrGet('src')), from) ?? ''),
        alt: content,
      })
    case 'fence':
    case 'code_block':
      return h('pre', { tabindex: 0 }, h('code', content))
    case 'code_inline':
      return h('code', content)
    case 'softbreak':
      return ' '
    default:
      return tag ? h(tag) : content
  }
}

function branch(opening: Token, children: VNodeChild[], from: string): VNodeChild {
  if (opening.hidden) return children
  if (opening.tag !== 'a') return h(opening.tag, Object.fromEntries(opening.attrs ?? []), children)
  // The window can load nothing but the manual, so a link to anything else is left as its text.
  const address = addressOf(String(opening.attrGet('href')), from)
  return address && PAGES.has(address.split('#')[0]) ? h('a', { href: `#${address}` }, children) : children
}

function nest(tokens: readonly Token[], from: string): VNodeChild[] {
  const open: { opening: Token; siblings: VNodeChild[] }[] = []
  let children: VNodeChild[] = []
  for (const token of tokens) {
    if (token.nesting === 0) children.push(leaf(token, from))
    else if (token.nesting === 1) {
      open.push({ opening: token, siblings: children })
      children = []
    } else {
      const { opening, siblings } = open.pop()!
      siblings.push(branch(opening, children, from))
      children = siblings
    }
  }
  return children
}

export function renderPage({ tokens, path }: Page): VNodeChild[] {
  return nest(tokens, path)
}
