import { basename, resolve } from 'node:path'
import { Option, type Command } from 'commander'
import { newProject, PRESET_NAMES, PRESETS, type PresetName } from '../../core/project/presets'
import { copyExample, exampleNamed, listExamples } from '../../storage/examples'
import { createProjectFolder } from '../../storage/project-file'
import { printResult, type OutputOptions } from '../output/print'
import { facts } from '../output/table'

interface InitOptions extends OutputOptions {
  readonly example?: string
  readonly preset: PresetName
}

export default function describeInit(command: Command): void {
  const examples = listExamples()
  const listing = (title: string, rows: readonly { name: string; description: string }[]): string =>
    ['', title, ...facts(rows.map(({ name, description }) => [`  ${name}`, description]))].join('\n')
  command
    .description('start a project, empty or from an example game')
    .argument('<folder>', 'where to put it')
    .addOption(
      new Option('--example <name>', 'copy an example game')
        .choices(examples.map(({ name }) => name))
        .conflicts('preset'),
    )
    .addOption(
      new Option('--preset <name>', 'the rules of an empty project').choices(PRESET_NAMES).default('2d10'),
    )
    .addHelpText('after', () => listing('Examples:', examples))
    .addHelpText('after', () => listing('Presets:', Object.values(PRESETS)))
    .action(init)
}

async function init(folder: string, options: InitOptions): Promise<void> {
  const { example, preset } = options
  if (example) {
    await copyExample(example, folder)
    printResult(options, { folder: resolve(folder), example }, () => [
      `Copied ${exampleNamed(example).title} to ${folder}. Open it in the app, or see its verdicts with "counterweight run".`,
    ])
  } else {
    await createProjectFolder(folder, newProject(preset, basename(resolve(folder))))
    printResult(options, { folder: resolve(folder), preset }, () => [
      `Started an empty project in ${folder}, under the ${PRESETS[preset].title} rules.`,
      'Add weapons and enemies in the app, in its balance.json, or with "counterweight import".',
    ])
  }
}
