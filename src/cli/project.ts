import { withHero } from '../core/combat/matchup'
import { aboutFile, describeProblem, InputError, namingFile, type Problem } from '../core/problem'
import { entriesOf } from '../core/project/json'
import { resolveProject } from '../core/project/resolve'
import type { Project, Tier } from '../core/project/resolved'
import { tierIn } from '../core/project/tiers'
import type { SweepScope } from '../ipc/commands/results'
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
    throw namingFile(file, error)
  }
}

/** Workers resolve the document for themselves, so --hero is written into it. */
export async function withDuelHero(loaded: LoadedProject, hero: string | undefined): Promise<LoadedProject> {
  if (hero === undefined) return loaded
  const { document, file } = loaded
  return {
    ...loaded,
    project: await inFile(file, () => withHero(loaded.project, hero)),
    document: { ...document, rules: { ...Object.fromEntries(entriesOf(document.rules)), hero } },
  }
}

export function tierOf({ project, file }: LoadedProject, wanted: number): Tier {
  return aboutFile(file, () => tierIn(project, wanted))
}

/** What --tier leaves to sweep. */
export function tierScope(loaded: LoadedProject, wanted: number | undefined): SweepScope {
  return wanted === undefined ? {} : { tiers: [tierOf(loaded, wanted).tier] }
}
