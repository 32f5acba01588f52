import { formatNumber } from '../../core/wording/numbers'
import type { Method } from '../../core/combat/options'

export const METHOD_TEXTS: Readonly<Record<Method, { readonly label: string; readonly help: string }>> = {
  auto: { label: 'Automatic', help: 'Exact wherever that is quick, and sampled elsewhere.' },
  exact: { label: 'Exact', help: 'Follows every roll of every fight. It refuses a fight that is too large.' },
  sampled: { label: 'Sampled', help: 'Plays duels out until each win rate reaches the target error.' },
  published: {
    label: 'Published',
    help: 'The classic two rounds of a few sample duels. It can be several points off.',
  },
}

export const TARGET_ERRORS = [0.02, 0.01, 0.005, 0.002, 0.001]

export function errorLabel(error: number): string {
  return `± ${formatNumber(error * 100)} pts`
}
