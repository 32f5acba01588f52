import { join } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import type { ThemeName } from '../../core/charts/theme'
import { diffDocuments } from '../../core/compare/diff'
import { resolvedChanges } from '../../core/compare/resolved-changes'
import { applyChanges } from '../../core/project/edits'
import { FIGURE_KINDS, figuresOf, USUAL_FIGURES, type FigureKind } from '../../core/publish/figures'
import { measureEffects, notesBody } from '../../core/publish/notes'
import { withoutItems } from '../../core/publish/pass'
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
import { writeAtomically } from '../../storage/files'
import { addSweepOptions, dataArgument, solveOptionsOf, type SweepOptions } from '../options'
import { printResult, type OutputOptions } from '../output/print'
import { leaveOutOption, leftOutOf, solvePass, themeOption } from '../pass'
import { writePng } from '../png-file'
import { loadProject } from '../project'
import { loadReasons } from '../reasons'
import { withRuntime } from '../sweep'

interface NotesOptions extends SweepOptions, OutputOptions {
  readonly out: string
  readonly format: NotesFormat
  readonly title?: string
  readonly intro?: string
  readonly charts: readonly FigureKind[]
  readonly theme: ThemeName
  readonly leaveOut: readonly string[]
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
    .addOption(leaveOutOption())
    .addOption(
      new Option('--charts <kinds>', CHART_CHOICES)
        .argParser(readCharts)
        .default(USUAL_FIGURES, USUAL_FIGURES.join()),
    )
    .addOption(themeOption())
  addSweepOptions(command).action(notes)
}

async function compose(
  runtime: Runtime,
  data: readonly string[],
  options: NotesOptions,
): Promise<PatchNotes> {
  const [before, after] = [await loadProject(data[0]), await loadProject(data[1])]
  const diff = diffDocuments(before.document, after.document)
  const leftOut = leftOutOf(diff, options.leaveOut)
  const pass = await solvePass(runtime, { before, after, diff }, options)
  // Taking back one item's changes may break a row, which is then merely not measured.
  const effects = await measureEffects(pass, leftOut, async (edits, scope) => {
    const { pairs } = await runtime.sweep(applyChanges(diff.after, edits), {
      ...scope,
      options: solveOptionsOf(options),
    })
    return pairs
  })
  const { title = usualTitle(pass), intro = '', theme } = options
  return {
    ...notesBody(pass, leftOut, {
      effects,
      resolved: resolvedChanges(diff),
      reasonOf: await loadReasons(before, after),
    }),
    title,
    intro,
    theme,
    figures: figuresOf(withoutItems(pass, leftOut), options.charts).map((figure) =>
      drawFigure(figure, theme),
    ),
  }
}

async function notes(before: string, after: string, options: NotesOptions): Promise<void> {
  const { out, format } = options
  const composed = await withRuntime(options, (runtime) => compose(runtime, [before, after], options))
  const figures = format === 'html' ? [] : composed.figures
  const files = [NOTES_FORMATS[format], ...figures].map(({ file }) => join(out, file))
  await writeAtomically(files[0], writeNotes(composed, format))
  for (const { file, picture } of figures) await writePng(join(out, file), picture, NOTES_SCALE)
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
