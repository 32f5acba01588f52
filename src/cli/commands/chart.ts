import { extname } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { InputError } from '../../core/problem'
import { drawPicture } from '../../core/publish/picture'
import {
  MAX_SCALE,
  PICTURE_SIZES,
  type PictureSize,
  type PictureStyle,
  type SizeName,
} from '../../core/publish/picture-style'
import { addBoardOptions } from '../board-options'
import { CHART_KINDS, chartOf, type ChartRequest } from '../charts'
import { addSweepOptions, dataArgument, tierOption, wholeNumber } from '../options'
import { printResult, type OutputOptions } from '../output/print'
import { addPassOptions, themeOption } from '../pass'
import { pngFor } from '../png-file'
import { loadProject } from '../project'
import { withRuntime } from '../sweep'
import { writeAtomically } from '../../storage/files'

interface ChartOptions extends ChartRequest, OutputOptions, PictureStyle {
  readonly out: string
  readonly scale: number
}

const SIZE_CHOICES = `${Object.keys(PICTURE_SIZES).join(', ')}, or WIDTHxHEIGHT such as 1000x600`

function readSize(text: string): PictureSize {
  if (Object.hasOwn(PICTURE_SIZES, text)) return PICTURE_SIZES[text as SizeName]
  const sides = /^([1-9]\d{2,3})x([1-9]\d{2,3})$/.exec(text)
  if (!sides) throw new InvalidArgumentError(`It must be ${SIZE_CHOICES}, each side from 100 to 9999.`)
  return { width: Number(sides[1]), height: Number(sides[2]) }
}

export default function describeChart(command: Command): void {
  command
    .description('draw a chart for patch notes, as PNG or SVG')
    .addArgument(dataArgument())
    .addOption(new Option('--kind <kind>', 'what to draw').choices(CHART_KINDS).makeOptionMandatory())
    .requiredOption('--out <file>', 'a .png or .svg file')
    .addOption(tierOption('the tier to draw (default: the first)'))
    .option('--against <data>', 'the earlier version (default: the newest snapshot)')
    .option('--item <id>', 'what a card or a history is about')
  addPassOptions(command, 'what the chart shows')
    .option('--title <text>', 'in place of the chart’s own')
    .option('--subtitle <text>', 'in place of the chart’s own')
    .addOption(themeOption())
    .option('--transparent', 'draw no background')
    .addOption(
      new Option('--size <size>', SIZE_CHOICES).argParser(readSize).default(PICTURE_SIZES.steam, 'steam'),
    )
    .option('--scale <n>', 'a PNG’s pixels to each of --size', wholeNumber(1, MAX_SCALE), 2)
  addBoardOptions(addSweepOptions(command)).action(chart)
}

async function chart(data: string, options: ChartOptions): Promise<void> {
  const { out, kind } = options
  const extension = extname(out).toLowerCase()
  if (extension !== '.png' && extension !== '.svg')
    throw new InputError(`${out}: a chart's file must end in .png or .svg.`)
  const drawn = await withRuntime(options, async (runtime) =>
    chartOf(runtime, await loadProject(data), options),
  )
  const picture = drawPicture(drawn, options)
  await writeAtomically(out, extension === '.png' ? await pngFor(out, picture, options.scale) : picture.svg)
  const scale = extension === '.png' ? options.scale : 1
  const [width, height] = [picture.width * scale, picture.height * scale]
  printResult(options, { file: out, kind, width, height }, () => [
    `Wrote ${out} (${width} × ${height}${picture.enlarged ? ', enlarged so that every label can be read' : ''}).`,
  ])
}
