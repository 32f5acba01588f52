import { dirname } from 'node:path'
import type { Command } from 'commander'
import { diffDocuments, summaryLine } from '../../core/compare/diff'
import { parentOf } from '../../core/compare/lineage'
import { InputError } from '../../core/problem'
import type { ProjectDocument } from '../../core/project/document'
import { kindOf } from '../../storage/files'
import { projectFileAt } from '../../storage/project-file'
import { listSnapshots, readSnapshot, type Snapshot } from '../../storage/snapshots'
import { printMessage, printResult, type OutputOptions } from '../output/print'
import { table } from '../output/table'

export default function describeSnapshots(command: Command): void {
  command
    .description('list the balance passes, oldest first')
    .argument('<folder>', 'a project folder')
    .action(list)
}

async function list(path: string, options: OutputOptions): Promise<void> {
  // The working data is not read: its snapshots matter most when it is damaged or gone.
  const file = await projectFileAt(path)
  const folder = dirname(file)
  const { snapshots, damaged } = await listSnapshots(folder)
  if (snapshots.length + damaged.length === 0 && !(await kindOf(file)))
    throw new InputError(`There is no project at ${path}.`)
  for (const { message } of damaged) printMessage('warning', `A snapshot is damaged. ${message}`)

  // A snapshot's parent is mostly the one that was read last.
  let last: Snapshot | undefined
  const read = async (id: string): Promise<ProjectDocument> =>
    (last = last?.id === id ? last : await readSnapshot(folder, id)).document
  const rows: ((typeof snapshots)[number] & { summary: string })[] = []
  for (const snapshot of snapshots) {
    const parent = parentOf(snapshot, snapshots)
    const diff = parent && diffDocuments(await read(parent.id), await read(snapshot.id))
    rows.push({ ...snapshot, summary: diff ? summaryLine(diff.changes) : 'The first snapshot' })
  }
  printResult(options, rows, () =>
    rows.length === 0
      ? ['No snapshots yet. Take one with "counterweight snapshot".']
      : table(rows, [
          { title: 'Name', cell: ({ name }) => name },
          {
            title: 'Time (UTC)',
            cell: ({ time }) => new Date(time).toISOString().slice(0, 16).replace('T', ' '),
          },
          { title: 'Id', cell: ({ id }) => id },
          { title: 'What changed', cell: ({ summary }) => summary },
          { title: 'Note', cell: ({ note }) => note.replace(/\s+/g, ' ') },
        ]),
  )
}
