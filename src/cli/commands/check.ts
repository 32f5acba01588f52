import type { Command } from 'commander'
import { DEFAULT_BOARD } from '../../core/boards/boards'
import { namesOf, type NameOf } from '../../core/project/rows'
import type { GoalOutcome } from '../../core/tune/goals/outcome'
import { describeGoal, describeOffender, describeOutcome, goalTitle } from '../../core/tune/goals/sentences'
import { checkGoals } from '../../runtime/goals'
import { EXIT } from '../exit'
import { goalsRun } from '../goals'
import { addSweepOptions, dataArgument, type SweepOptions } from '../options'
import { printResult, type OutputOptions } from '../output/print'
import { loadProject } from '../project'
import { withRuntime } from '../sweep'

const OFFENDERS_PRINTED = 20

export default function describeCheck(command: Command): void {
  addSweepOptions(command)
    .description('test the goals, and exit with status 1 if any fails')
    .addArgument(dataArgument())
    .action(check)
}

function goalJson({ goal, passed, checked, offenders, approximate }: GoalOutcome, nameOf: NameOf): object {
  return {
    id: goal.id,
    name: goalTitle(goal, nameOf),
    description: describeGoal(goal, nameOf),
    passed,
    checked,
    approximate,
    offenders: offenders.map((offender) => {
      const { board, tier, row = null, column = null, list, id, fault, value } = offender
      const where =
        board === DEFAULT_BOARD
          ? { weapon: row, enemy: column, armorClass: list === 'armorClasses' ? id : null }
          : { board, row, column }
      return { tier, ...where, fault, value, text: describeOffender(goal, offender, nameOf) }
    }),
  }
}

function goalLines(outcome: GoalOutcome, nameOf: NameOf): string[] {
  const { goal, passed, offenders } = outcome
  const unlisted = offenders.length - OFFENDERS_PRINTED
  const details = [
    ...offenders
      .slice(0, OFFENDERS_PRINTED)
      .map((offender) => `${nameOf('tiers', offender.tier)}: ${describeOffender(goal, offender, nameOf)}`),
    ...(unlisted > 0 ? [`And ${unlisted} more: --json lists them all.`] : []),
  ]
  const heading = `${passed ? 'passed' : 'FAILED'}  ${goalTitle(goal, nameOf)}. ${describeOutcome(outcome, nameOf)}`
  return [heading, ...details.map((line) => `        ${line}`)]
}

async function check(data: string, options: SweepOptions & OutputOptions): Promise<void> {
  await withRuntime(options, async (runtime) => {
    const loaded = await loadProject(data)
    const outcomes = await checkGoals(runtime, loaded.document, goalsRun(runtime, loaded, options))
    const nameOf = namesOf(loaded.document)
    const failed = outcomes.filter(({ passed }) => !passed).length
    printResult(
      options,
      { passed: failed === 0, goals: outcomes.map((each) => goalJson(each, nameOf)) },
      () =>
        outcomes.length === 0
          ? ['This project has no goals. Add them on the Goals screen, or under "goals" in balance.json.']
          : [
              ...outcomes.flatMap((each) => goalLines(each, nameOf)),
              '',
              `${outcomes.length - failed} of ${outcomes.length} passed.`,
            ],
    )
    if (failed > 0) process.exitCode = EXIT.goalFailed
  })
}
