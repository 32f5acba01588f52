import { dirname, resolve } from 'node:path'
import type { Command } from 'commander'
import { aboutFile, InputError } from '../../core/problem'
import { openTable } from '../../core/tables/open-table'
import { openGameFolder } from '../../storage/game-on-disk'
import { readSource } from '../../storage/linked-files'
import { allLinks, readLinks } from '../../storage/links'
import { projectFileAt } from '../../storage/project-file'
import { relink } from '../../storage/relink'
import { printResult, type OutputOptions } from '../output/print'

export default function describeRelink(command: Command): void {
  command
    .description('point the link of an imported file or game at its new name or place')
    .argument('<folder>', 'the project')
    .argument('<old>', 'the file as it was imported')
    .argument('<new>', 'the file as it is now')
    .action(relinkFile)
}

async function relinkFile(project: string, old: string, path: string, options: OutputOptions): Promise<void> {
  const projectFile = await projectFileAt(project)
  const links = [...new Set(allLinks(await readLinks(projectFile)).map(({ file }) => file))]
  const from = links.find((link) => link === old || resolve(dirname(projectFile), link) === resolve(old))
  if (from === undefined) {
    const known = links.length > 0 ? `Its links are: ${links.join(', ')}.` : 'It has none yet.'
    throw new InputError(`${project} has no link to ${old}. ${known}`)
  }
  const to = await relink(projectFile, from, path, async (encoding) => {
    const bytes = await readSource(path)
    return aboutFile(path, () => openTable(bytes, path, encoding, openGameFolder(path)).sheetNames)
  })
  printResult(options, { from, to }, () => [`The link to ${from} now points at ${to}.`])
}
