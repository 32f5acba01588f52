import { memoize } from '../memo'

const HTML_ESCAPES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => HTML_ESCAPES[character])
}

/** A label formatter for users' text. ECharts fills in `{b}` within a string, but not within a function's result. */
export function literal(text: string): () => string {
  return () => text
}

/** ECharts puts a tooltip into the page as HTML, so every formatter goes through here. */
export function tooltipHtml(title: string, rows: readonly (readonly [string, string])[]): string {
  const lines = rows.map(([label, value]) => `<dt>${escapeHtml(label)}</dt><dd>${escapeHtml(value)}</dd>`)
  return `<div class="chart-tip"><strong>${escapeHtml(title)}</strong><dl>${lines.join('')}</dl></div>`
}

/** In ems, for Inter. A little generous, as layout must not depend on a canvas to measure with. */
function characterWidth(character: string): number {
  if (character >= '\u2e80') return 1
  if (/[ ijlI.,:;'|!]/.test(character)) return 0.29
  if (/[frt()-]/.test(character)) return 0.41
  if (/[mwMW%@]/.test(character)) return 0.94
  return /[A-Z&+−<>]/.test(character) ? 0.71 : 0.61
}

const characterWidths = new Map<string, number>()

export function textWidth(text: string, fontSize: number): number {
  let width = 0
  for (const character of text) width += memoize(characterWidths, character, () => characterWidth(character))
  return Math.ceil(width * fontSize)
}

export function widestText(texts: readonly string[], fontSize: number): number {
  return texts.reduce((widest, text) => Math.max(widest, textWidth(text, fontSize)), 0)
}

/**
 * Breaks text into lines between words, and within one only where it is wider than a line, as Chinese and Japanese are.
 * ECharts' own wrapping splits words that fit, as it takes any accented letter for a wide one.
 */
export function wrapText(text: string, fontSize: number, width: number): string[] {
  const fits = (line: string): boolean => textWidth(line.trimEnd(), fontSize) <= width
  const pieces = (text.match(/\S+/g) ?? []).flatMap((word) => (fits(word) ? `${word} ` : [...word, ' ']))
  const lines: string[] = []
  for (const piece of pieces) {
    if (lines.length > 0 && fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece
    else lines.push(piece)
  }
  return lines.map((line) => line.trim())
}
