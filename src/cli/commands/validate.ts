import type { Command } from 'commander'
import { formatCount } from '../../core/wording/numbers'
import { InputError, type Problem } from '../../core/problem'
import { resolveProject } from '../../core/project/resolve'
import { checkTierSize } from '../../core/boards/gear/plan'
import { loadData } from '../../storage/load'
import { EXIT } from '../exit'
import { dataArgument } from '../options'
import { printMessage, printResult, type OutputOptions } from '../output/print'
import { problemLine } from '../project'

export default function describeValidate(command: Command): void {
  command
    .description('list every error and warning in a project')
    .addArgument(dataArgument())
    .action(validate)
}

async function validate(data: string, options: OutputOptions): Promise<void> {
  const problems = await printProblems(data)
  const errors = problems.filter(({ severity }) => severity === 'error')
  const warnings = problems.filter(({ severity }) => severity === 'warning')
  printResult(options, { errors, warnings }, () => [
    `${formatCount(errors.length, 'error')}, ${formatCount(warnings.length, 'warning')}.`,
  ])
  if (errors.length > 0) process.exitCode = EXIT.badInput
}

async function printProblems(data: string): Promise<readonly Problem[]> {
  try {
    const { document, file } = await loadData(data)
    const { project, problems } = resolveProject(document)
    const all = [
      ...problems,
      ...project.tiers.flatMap((tier) => thrownBy(() => checkTierSize(project, tier))),
    ]
    for (const problem of all) printMessage(problem.severity, problemLine(file, problem))
    return all
  } catch (error) {
    // A file that cannot be read at all is still an answer, and its message names the file.
    const problems = problemsOf(error)
    printMessage('error', (error as InputError).message)
    return problems
  }
}

function thrownBy(check: () => void): readonly Problem[] {
  try {
    check()
    return []
  } catch (error) {
    return problemsOf(error)
  }
}

function problemsOf(error: unknown): readonly Problem[] {
  if (!(error instanceof InputError)) throw error
  return error.problems.length > 0
    ? error.problems
    : [{ path: [], severity: 'error', message: error.message }]
}
