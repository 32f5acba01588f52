import { basename, resolve } from 'node:path'
import { Option, type Command } from 'commander'
import { newProject, PRESET_NAMES, PRESETS, type PresetName } from '../../core/project/presets'
import { PARTY_START, startProject } from '../../core/project/starts'
import { copyExample, exampleNamed, listExamples } from '../../storage/examples'
import { createProjectFolder } from '../../storage/project-file'
import { printResult, type OutputOptions } from '../output/print'
import { facts } from '../output/table'

interface InitOptions extends OutputOptions {
  readonly example?: string
  readonly party?: boolean
  readonly preset: PresetName
}

export default function describeInit(command: Command): void {
  const examples = listExamples()
  const listing = (title: string, rows: readonly { name: string; description: string }[]): string =>
    ['', title, ...facts(rows.map(({ name, description }) => [`  ${name}`, description]))].join('\n')
  command
    .description('start a project: empty, a small party game, or an example game')
    .argument('<folder>', 'where to put it')
    .addOption(
      new Option('--example <name>', 'copy an example game')
        .choices(examples.map(({ name }) => name))
        .conflicts('preset'),
    )
    .addOption(new Option('--party', 'start with a small party game').conflicts(['example', 'preset']))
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
  } else if (options.party) {
    await createProjectFolder(folder, startProject(PARTY_START.name, basename(resolve(folder))))
    printResult(options, { folder: resolve(folder), party: true }, () => [
      `Started a party game in ${folder}. ${PARTY_START.description}`,
      'Open it in the app, or try "counterweight battle" on it with --ours company --theirs old-road.',
    ])
  } else {
    await createProjectFolder(folder, newProject(preset, basename(resolve(folder))))
    printResult(options, { folder: resolve(folder), preset }, () => [
      `Started an empty project in ${folder}, under the ${PRESETS[preset].title} rules.`,
      'Add weapons and enemies in the app, in its balance.json, or with "counterweight import".',
    ])
  }
}
