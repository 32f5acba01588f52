import { join } from 'node:path'
import { InputError } from '../core/problem'
import type { ExampleInfo } from '../ipc/commands/app'
import { writeAtomically } from './files'
import { createProjectFolder, PROJECT_FILE } from './project-file'

export const MAIN_EXAMPLE = 'ashfall'

const ROOT = '../../resources/examples/'
const descriptions = import.meta.glob<Omit<ExampleInfo, 'name'>>('../../resources/examples/*/about.json', {
  eager: true,
  import: 'default',
})
const files = import.meta.glob<string>(['../../resources/examples/**/*.json', '!**/about.json'], {
  query: '?raw',
  import: 'default',
})

/** The main one first. */
export function listExamples(): ExampleInfo[] {
  return Object.entries(descriptions)
    .map(([path, { title, description }]) => ({
      name: path.slice(ROOT.length).split('/')[0],
      title,
      description,
    }))
    .sort((a, b) => Number(b.name === MAIN_EXAMPLE) - Number(a.name === MAIN_EXAMPLE))
}

export function exampleNamed(name: string): ExampleInfo {
  const examples = listExamples()
  const example = examples.find((candidate) => candidate.name === name)
  if (example) return example
  throw new InputError(
    `There is no example "${name}". Choose from ${examples.map((each) => each.name).join(', ')}.`,
  )
}

/** Copies an example with its snapshots. */
export async function copyExample(name: string, folder: string): Promise<void> {
  const prefix = `${ROOT}${exampleNamed(name).name}/`
  await createProjectFolder(folder, await files[prefix + PROJECT_FILE]())
  for (const [path, read] of Object.entries(files)) {
    if (!path.startsWith(prefix) || path === prefix + PROJECT_FILE) continue
    await writeAtomically(join(folder, path.slice(prefix.length)), await read())
  }
}
