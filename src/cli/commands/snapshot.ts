import type { Command } from 'commander'
import { InputError } from '../../core/problem'
import { loadData } from '../../storage/load'
import { takeSnapshot } from '../../storage/snapshots'
import { printResult, type OutputOptions } from '../output/print'

interface SnapshotOptions extends OutputOptions {
  readonly name: string
  readonly note?: string
}

export default function describeSnapshot(command: Command): void {
  command
    .description('keep the working data as a named balance pass')
    .argument('<folder>', 'a project folder')
    .requiredOption('--name <name>', 'what to call it')
    .option('--note <text>', 'what this pass is about')
    .action(snapshot)
}

async function snapshot(data: string, options: SnapshotOptions): Promise<void> {
  const { document, folder, snapshot: source } = await loadData(data)
  if (source) throw new InputError(`${data} is a snapshot already. Name the project's folder alone.`)
  const taken = await takeSnapshot(folder, document, options)
  printResult(options, taken, () => [
    `Took the snapshot "${taken.name}". Other commands take it as ${folder}@${taken.id}`,
  ])
}
