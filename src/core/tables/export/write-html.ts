import { formatNumber, formatPercent } from '../../wording/numbers'
import { colorOf, inkOn } from '../../charts/scales'
import { escapeHtml } from '../../charts/text'
import { CHART_THEMES } from '../../charts/theme'
import {
  qualified,
  type OutputColumn,
  type OutputTable,
  type OutputValue,
  type QualifiedShare,
} from './output-table'

export interface ReportSection {
  readonly title: string
  readonly sentences: readonly string[]
  readonly tables: readonly OutputTable[]
}

const THEME = CHART_THEMES.light
const STYLE = `
body { margin: 32px; background: ${THEME.background}; color: ${THEME.text}; font: 14px/1.5 Inter, system-ui, sans-serif }
h1 { margin: 0 } h2 { margin: 48px 0 8px } h3 { margin: 28px 0 8px }
p, thead { color: ${THEME.mutedText} } p, ul { max-width: 80ch } nav a { margin-right: 16px; color: ${THEME.accent} }
div { max-height: 85vh; width: fit-content; max-width: 100%; overflow: auto }
table { border-spacing: 0; font-size: 13px }
th, td { padding: 4px 10px; border-bottom: 1px solid ${THEME.gridLine}; text-align: left; white-space: nowrap }
th { position: sticky; background: ${THEME.background}; font-weight: 600 }
thead th { top: 0; z-index: 1; vertical-align: bottom; white-space: normal } th:first-child { left: 0 } thead th:first-child { z-index: 2 }
.number { text-align: right; font-variant-numeric: tabular-nums }
@media print { div { max-height: none; overflow: visible } td { print-color-adjust: exact } }
`

/** One page that needs no script and no other file. */
export function writeHtml(title: string, note: string, sections: readonly ReportSection[]): Uint8Array {
  const links = sections.map(
    (section, index) => `<a href="#part-${index + 1}">${escapeHtml(section.title)}</a>`,
  )
  const page = [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    `<title>${escapeHtml(title)}</title><style>${STYLE}</style></head><body><main>`,
    `<h1>${escapeHtml(title)}</h1><p>${escapeHtml(note)}</p>`,
    sections.length > 1 ? `<nav>${links.join('')}</nav>` : '',
    ...sections.map(sectionHtml),
    '</main></body></html>\n',
  ]
  return new TextEncoder().encode(page.join('\n'))
}

function sectionHtml({ title, sentences, tables }: ReportSection, index: number): string {
  const items = sentences.map((sentence) => `<li>${escapeHtml(sentence)}</li>`).join('')
  const heading = `<h2 id="part-${index + 1}">${escapeHtml(title)}</h2>`
  return [heading, items && `<ul>${items}</ul>`, ...tables.map(tableHtml)].join('\n')
}

function tableHtml({ name, columns, rows }: OutputTable): string {
  const headers = columns.map(({ title }, column) => {
    const alignment = rows.some((row) => isFigure(row[column])) ? ' class="number"' : ''
    return `<th scope="col"${alignment}>${escapeHtml(title)}</th>`
  })
  const lines = rows.map(([first, ...rest]) => {
    const cells = rest.map((value, column) => cellHtml(value, columns[column + 1]))
    return `<tr><th scope="row">${escapeHtml(isFigure(first) ? String(qualified(first).share) : (first ?? ''))}</th>${cells.join('')}</tr>`
  })
  const table = `<table><thead><tr>${headers.join('')}</tr></thead><tbody>\n${lines.join('\n')}\n</tbody></table>`
  return `<h3>${escapeHtml(name)}</h3><div tabindex="0">${table}</div>`
}

function isFigure(value: OutputValue): value is number | QualifiedShare {
  return value !== null && typeof value !== 'string'
}

function cellHtml(value: OutputValue, { kind }: OutputColumn): string {
  if (!isFigure(value)) return `<td>${escapeHtml(value ?? '')}</td>`
  const { share, isSampled, isMostlyDrawn } = qualified(value)
  if (!kind) return `<td class="number">${formatNumber(share)}</td>`
  const text = escapeHtml(formatPercent(share, 1, isSampled)) + (isMostlyDrawn ? ', mostly draws' : '')
  if (kind !== 'win') return `<td class="number">${text}</td>`
  const color = colorOf(share, { kind: 'sequential', min: 0, max: 1 }, THEME)
  return `<td class="number" style="background:${color};color:${inkOn(color)}">${text}</td>`
}
