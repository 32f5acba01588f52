import { bossDuel, PAST_LIMITS } from '../../tests/cli/past-limits'
import { CLI } from '../../tests/support/cli'
import type { Row } from '../support/bench'
import { atMost, type Figure } from '../support/figures'
import { runMeasured } from '../support/process'

const REFUSED = 2

function cost(name: string, args: readonly string[], status: number): Figure[] {
  const { seconds, megabytes } = runMeasured(['--max-old-space-size=256', CLI, ...args], status)
  return [atMost(name, seconds, 5, 's'), atMost('  peak memory', megabytes, 600, 'MB')]
}

export default {
  title: 'refusing what is past each limit, and answering just below them, in one run each',
  measure: () => [
    ...PAST_LIMITS.flatMap(({ name, args }) => cost(name, args(), REFUSED)),
    ...cost('a boss just below the limits', bossDuel(), 0),
  ],
} satisfies Row
