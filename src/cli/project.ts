import { describeProblem, InputError, type Problem } from '../core/problem'
import { resolveProject } from '../core/project/resolve'
import type { Project, Tier } from '../core/project/resolved'
import { loadData, type LoadedData } from '../storage/load'
import { printMessage } from './output/print'
import { printable } from './output/text'

export interface LoadedProject extends LoadedData {
  readonly project: Project
}

/** One line that names the file, the row and the field. */
export function problemLine(file: string, problem: Problem): string {
  return printable(`${file}: ${describeProblem(problem)}`)
}

/**
 * Loads DATA and prints its warnings. Any error refuses the whole project: the app leaves a faulty row
 * out and marks it, but a script would never notice that it was missing.
 */
export async function loadProject(data: string): Promise<LoadedProject> {
  const loaded = await loadData(data)
  const { project, problems } = resolveProject(loaded.document)
  const errors = problems.filter(({ severity }) => severity === 'error')
  for (const problem of problems) {
    if (problem.severity === 'warning') printMessage('warning', problemLine(loaded.file, problem))
  }
  if (errors.length > 0) {
    throw new InputError(errors.map((error) => problemLine(loaded.file, error)).join('\n'), errors)
  }
  return { ...loaded, project }
}

/** The engine names the row and the field of a fault, but knows no files. This adds the file. */
export async function inFile<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new InputError(`${file}: ${error.message}`, error.problems)
  }
}

export function tierOf({ project, file }: LoadedProject, wanted: number): Tier {
  const found = project.tiers.find(({ tier }) => tier === wanted)
  if (found) return found
  const numbers = project.tiers.map(({ tier }) => tier)
  const choices =
    numbers.length > 8 ? `${numbers[0]}, ${numbers[1]}, … ${numbers.at(-1)}` : numbers.join(', ')
  throw new InputError(`${file} has no tier ${wanted}. Its tiers are: ${choices}.`)
}
