import { Command } from 'commander'
import { version } from '../../package.json'
import { printable } from './output/text'

/** Each file in commands/ describes the command that it is named after. */
const COMMAND_FILES = import.meta.glob<(command: Command) => void>('./commands/*.ts', { import: 'default' })

const EPILOGUE = `
<data> is a project folder, a JSON file, or FOLDER@SNAPSHOT.
With --json, a command prints one JSON value and its probabilities are fractions.
Exit status: 0 done, 1 a goal failed or a row or conflict was left, 2 bad input or usage.

To try it:  counterweight init my-game --example ashfall && counterweight run my-game`

/** Loads only the command that is asked for, so that no command pays for another's libraries. */
export async function buildProgram(wanted: string | undefined): Promise<Command> {
  const program = new Command('counterweight')
    .description('Exact win rates and balance verdicts for your game’s combat.')
    .version(version)
    .addHelpText('after', EPILOGUE)
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({ outputError: (text, write) => write(text.split('\n').map(printable).join('\n')) })
    .exitOverride()

  const all = Object.entries(COMMAND_FILES).map(([path, load]) => ({
    name: path.slice('./commands/'.length, -'.ts'.length),
    load,
  }))
  const named = all.filter(({ name }) => name === wanted)
  for (const { name, load } of named.length > 0 ? named : all) {
    const command = program.command(name)
    const describe = await load()
    describe(command)
    command.option('--json', 'print one JSON value')
  }
  return program
}
