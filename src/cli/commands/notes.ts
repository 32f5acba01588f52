import { join } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import type { ThemeName } from '../../core/charts/theme'
import { diffDocuments } from '../../core/compare/diff'
import { FIGURE_KINDS, figuresOf, USUAL_FIGURES, type FigureKind } from '../../core/publish/figures'
import { withoutItems } from '../../core/publish/hiding'
import { notesBody } from '../../core/publish/notes'
import { publicReasons } from '../../core/publish/public-reasons'
import {
  drawFigure,
  NOTES_FORMATS,
  NOTES_SCALE,
  usualTitle,
  writeNotes,
  type NotesFormat,
  type PatchNotes,
} from '../../core/publish/write-notes'
import type { Runtime } from '../../runtime/runtime'
import { writeNotesFolder, type NotesFile } from '../../storage/notes-folder'
import { addBoardOptions, type BoardOptions, boardScope } from '../board-options'
import { addSweepOptions, dataArgument } from '../options'
import { printMessage, printResult, printWarnings, type OutputOptions } from '../output/print'
import { addPassOptions, factsOf, leftOutOf, solvePass, themeOption, type PassOptions } from '../pass'
import { pngFor } from '../png-file'
import { loadProject } from '../project'
import { loadReasons } from '../reasons'
import { withRuntime } from '../sweep'

interface NotesOptions extends PassOptions, BoardOptions, OutputOptions {
  readonly out: string
  readonly format: NotesFormat
  readonly title?: string
  readonly intro?: string
  readonly charts: readonly FigureKind[]
  readonly theme: ThemeName
}

const CHART_CHOICES = `none, or any of ${FIGURE_KINDS.join(', ')}, with commas between`

function readCharts(text: string): FigureKind[] {
  const kinds = text === 'none' ? [] : (text.split(',').map((kind) => kind.trim()) as FigureKind[])
  if (kinds.every((kind) => FIGURE_KINDS.includes(kind))) return kinds
  throw new InvalidArgumentError(`It must be ${CHART_CHOICES}.`)
}

export default function describeNotes(command: Command): void {
  command
    .description('write patch notes for the changes between two versions, with charts')
    .addArgument(dataArgument('before'))
    .addArgument(dataArgument('after'))
    .requiredOption('--out <folder>', 'where the notes and their pictures go')
    .addOption(
      new Option('--format <format>', 'the markup').choices(Object.keys(NOTES_FORMATS)).default('markdown'),
    )
    .option('--title <text>', 'the heading')
    .option('--intro <text>', 'a paragraph under the heading')
  addPassOptions(command, 'what the charts show, and entries quote where it fits')
    .addOption(
      new Option('--charts <kinds>', CHART_CHOICES)
        .argParser(readCharts)
        .default(USUAL_FIGURES, USUAL_FIGURES.join()),
    )
    .addOption(themeOption())
  addBoardOptions(addSweepOptions(command)).action(notes)
}

async function compose(
  runtime: Runtime,
  data: readonly string[],
  options: NotesOptions,
): Promise<PatchNotes> {
  const [before, after] = [await loadProject(data[0]), await loadProject(data[1])]
  const whole = diffDocuments(before.document, after.document)
  const diff = withoutItems(whole, leftOutOf(whole, options.leaveOut))
  const pass = await solvePass(runtime, { before, after, diff }, options, boardScope(options))
  const facts = await factsOf(runtime, pass, options)
  const { reasonOf, warnings } = publicReasons(whole, diff, await loadReasons(before, after))
  printWarnings(warnings)
  const { title = usualTitle(pass), intro = '', theme } = options
  return {
    ...notesBody(pass, facts, reasonOf),
    title,
    intro,
    theme,
    figures: figuresOf(pass, facts, options.charts).map((figure) => drawFigure(figure, theme)),
  }
}

/** Gives the paths written. */
async function save(composed: PatchNotes, { out, format }: NotesOptions): Promise<string[]> {
  const editionIn = (one: NotesFormat): NotesFile => ({
    name: NOTES_FORMATS[one].file,
    contents: writeNotes(composed, one),
  })
  async function drawPictures(): Promise<NotesFile[]> {
    const pictures: NotesFile[] = []
    for (const { file, picture } of composed.figures)
      pictures.push({ name: file, contents: await pngFor(join(out, file), picture, NOTES_SCALE) })
    return pictures
  }
  const files = [editionIn(format), ...(format === 'html' ? [] : await drawPictures())]
  const editions = (Object.keys(NOTES_FORMATS) as NotesFormat[])
    .filter((one) => one !== format)
    .map(editionIn)
  for (const file of await writeNotesFolder(out, files, { editions, drawPictures }))
    printMessage(
      'warning',
      `${file} is not part of these notes, and is kept as it may be yours. Check it before you publish the folder.`,
    )
  return files.map(({ name }) => join(out, name))
}

async function notes(before: string, after: string, options: NotesOptions): Promise<void> {
  const composed = await withRuntime(options, (runtime) => compose(runtime, [before, after], options))
  const files = await save(composed, options)
  const items = composed.sections.flatMap(({ entries }) =>
    entries.map(({ name, mark, effect, changes, reasons }) => ({
      name,
      mark: mark?.toLowerCase() ?? null,
      effect,
      changes,
      reasons,
    })),
  )
  printResult(options, { files, items }, () => files.map((file) => `Wrote ${file}`))
}
