/** Patch notes as text, in any of the formats. */
import type { ThemeName } from '../charts/theme'
import type { Measure } from '../measures'
import type { Figure } from './figures'
import { bbcode, html, markdown, type ListItem, type Markup } from './markup'
import type { NoteEntry, NotesBody } from './notes'
import { notesArticle, notesPage } from './notes-page'
import type { Pass } from './pass'
import { drawPicture, pictureUrl } from './picture'
import { PICTURE_SIZES, type Picture } from './picture-style'

export const NOTES_FORMATS = {
  markdown: { label: 'Markdown', file: 'patch-notes.md', markup: markdown },
  html: { label: 'HTML', file: 'patch-notes.html', markup: html },
  bbcode: { label: 'Steam BBCode', file: 'patch-notes.txt', markup: bbcode },
} as const

export type NotesFormat = keyof typeof NOTES_FORMATS

/** The scale of the PNG files beside Markdown and BBCode. */
export const NOTES_SCALE = 2

export interface DrawnFigure extends Figure {
  readonly picture: Picture
}

export interface PatchNotes extends NotesBody {
  readonly title: string
  /** Each line is a paragraph. */
  readonly intro: string
  readonly theme: ThemeName
  readonly figures: readonly DrawnFigure[]
}

/** More than these changes to an item each get a line. */
const MAX_IN_A_LINE = 3
const NO_CHANGES = 'No balance changes.'
const APPROXIMATE = 'Some are approximate, as the simulation leaves out things that the game does.'
const METHOD =
  "An item's figures are averages over the matchups that it bears on, without its own changes and with them."
const MEANINGS: Partial<Record<Measure, string>> = {
  win: "Wins are the player's chance to win a fight.",
  healthLeft:
    "Health left is the share of the player's health that remains, and counts as none in a fight that is not won.",
  turnsToWin: 'Turns to win counts won fights, in the matchups that the player mostly wins.',
}

export function usualTitle({ diff }: Pick<Pass, 'diff'>): string {
  const { name } = diff.after
  return typeof name === 'string' && name.trim() !== '' ? `${name}: balance changes` : 'Balance changes'
}

export function drawFigure(figure: Figure, theme: ThemeName): DrawnFigure {
  return { ...figure, picture: drawPicture(figure.chart, { theme, size: PICTURE_SIZES.steam }) }
}

function listItem({ name, mark, effect, changes, consequences, reasons }: NoteEntry, to: Markup): ListItem {
  const inLine = changes.length <= MAX_IN_A_LINE ? changes : []
  const words = (...parts: (string | null | false)[]): string => parts.filter(Boolean).join(' ')
  const outcome = words(mark && to.mark(mark), to.text(effect))
  const named = to.strong(to.text(name) || 'Unnamed')
  return {
    line:
      inLine.length > 0 ? `${named}: ${to.text(inLine.join('; '))}` : words(named, effect === '' && outcome),
    details: [
      ...[...changes.slice(inLine.length), ...consequences].map((line) => to.text(line)),
      effect && outcome,
      ...reasons.map((reason) => to.text(reason) && to.emphasis(to.text(reason))),
    ].filter(Boolean),
  }
}

function written(notes: PatchNotes, to: Markup, sourceOf: (figure: DrawnFigure) => string): string {
  const { title, intro, sections, verdicts, figures, measures, isApproximate } = notes
  const section = (heading: string, blocks: readonly string[]): string[] =>
    blocks.length > 0 ? [to.heading(2, to.text(heading)), ...blocks] : []
  const paragraphs = [...intro.split('\n'), sections.length === 0 ? NO_CHANGES : ''].map((line) =>
    to.text(line),
  )
  const method = [
    METHOD,
    ...measures.flatMap((measure) => MEANINGS[measure] ?? []),
    ...(isApproximate ? [APPROXIMATE] : []),
  ].join(' ')
  return [
    to.heading(1, to.text(title)),
    ...paragraphs.filter(Boolean).map((paragraph) => to.paragraph(paragraph)),
    ...sections.flatMap(({ heading, entries }) =>
      section(heading, [to.list(entries.map((entry) => listItem(entry, to)))]),
    ),
    ...section(
      'What this means',
      verdicts.length > 0 ? [to.list(verdicts.map((line) => ({ line: to.text(line), details: [] })))] : [],
    ),
    ...section(
      'Charts',
      figures.map((figure) => to.image(sourceOf(figure), figure.chart.title)),
    ),
    ...(measures.length > 0 ? [to.paragraph(to.emphasis(to.text(method)))] : []),
  ].join('\n\n')
}

const htmlBody = (notes: PatchNotes): string => written(notes, html, ({ picture }) => pictureUrl(picture))

/** HTML holds its pictures. The other formats name each figure's `file`. */
export function writeNotes(notes: PatchNotes, format: NotesFormat): string {
  if (format === 'html') return notesPage(notes.title, htmlBody(notes), notes.theme)
  return `${written(notes, NOTES_FORMATS[format].markup, ({ file }) => file)}\n`
}

export function previewHtml(notes: PatchNotes): string {
  return notesArticle(htmlBody(notes), notes.theme)
}
