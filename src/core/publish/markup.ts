/** The three formats of patch notes. Only `text` and `image` take plain text; the rest take markup. */
import { escapeHtml } from '../charts/text'
import type { Mark } from './notes'

export interface ListItem {
  readonly line: string
  readonly details: readonly string[]
}

export interface Markup {
  text(plain: string): string
  strong(markup: string): string
  emphasis(markup: string): string
  mark(mark: Mark): string
  heading(level: 1 | 2, markup: string): string
  paragraph(markup: string): string
  list(items: readonly ListItem[]): string
  image(source: string, description: string): string
}

/** A line break in a name would end its line, and start whatever the next characters mean. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim()

/** A web address, less the punctuation of the sentence around it. */
const LINK = /(https?:\/\/(?:[^\s<>"`\\[\]()]|\([^\s<>"`\\[\]()]*\))+(?<![.,;:!?'*]))/

function escapeMarkdown(text: string): string {
  // Discord and GitHub notify people even past a backslash, so an invisible space breaks a mention.
  return text
    .replace(/(?<!\w)@(?=\w)|@(?=everyone|here)/g, '@\u200b')
    .replace(/[\\`*_[\]|~#$]/g, '\\$&')
    .replace(/[&<>]/g, escapeHtml)
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2')
}

/** Angle brackets keep an address whole: escapes within it would lead elsewhere. */
function markdownText(plain: string): string {
  return oneLine(plain)
    .split(LINK)
    .map((part, at) => (at % 2 ? `<${part.replace(/@(?=everyone|here)/g, '%40')}>` : escapeMarkdown(part)))
    .join('')
}

export const markdown: Markup = {
  text: markdownText,
  strong: (markup) => `**${markup}**`,
  emphasis: (markup) => `*${markup}*`,
  mark: (mark) => `**${mark}**`,
  heading: (level, markup) => `${'#'.repeat(level)} ${markup}`,
  paragraph: (markup) => markup,
  list: (items) =>
    items.flatMap(({ line, details }) => [`- ${line}`, ...details.map((one) => `  - ${one}`)]).join('\n'),
  image: (source, description) => `![${escapeMarkdown(oneLine(description))}](${source})`,
}

function htmlList(items: readonly ListItem[]): string {
  const lines = items.map(({ line, details }) => {
    const inner = details.map((detail) => `<li>${detail}</li>`).join('')
    return `<li>${line}${inner && `<ul>${inner}</ul>`}</li>`
  })
  return ['<ul>', ...lines, '</ul>'].join('\n')
}

export const html: Markup = {
  text: (plain) => escapeHtml(oneLine(plain)),
  strong: (markup) => `<strong>${markup}</strong>`,
  emphasis: (markup) => `<em>${markup}</em>`,
  mark: (mark) => `<span class="mark ${mark.toLowerCase()}">${mark}</span>`,
  heading: (level, markup) => `<h${level}>${markup}</h${level}>`,
  paragraph: (markup) => `<p>${markup}</p>`,
  list: htmlList,
  image: (source, description) =>
    `<img src="${escapeHtml(source)}" alt="${escapeHtml(oneLine(description))}">`,
}

/** Steam has no escape but `noparse`. An invisible space keeps a name from closing that tag itself. */
function bbcodeText(plain: string): string {
  const text = oneLine(plain)
  return /[[\]]/.test(text)
    ? `[noparse]${text.replace(/\[(?=\s*\/?\s*noparse)/gi, '[\u200b')}[/noparse]`
    : text
}

function bbcodeList(items: readonly ListItem[]): string {
  const lines = items.flatMap(({ line, details }) => [
    `[*]${line}`,
    ...(details.length > 0 ? [bbcodeList(details.map((detail) => ({ line: detail, details: [] })))] : []),
  ])
  return ['[list]', ...lines, '[/list]'].join('\n')
}

export const bbcode: Markup = {
  text: bbcodeText,
  strong: (markup) => `[b]${markup}[/b]`,
  emphasis: (markup) => `[i]${markup}[/i]`,
  mark: (mark) => `[b]${mark}[/b]`,
  heading: (level, markup) => `[h${level}]${markup}[/h${level}]`,
  paragraph: (markup) => markup,
  list: bbcodeList,
  image: (source) => `[img]${source}[/img]`,
}
