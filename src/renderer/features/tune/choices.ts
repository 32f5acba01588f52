import type { Choice } from '../../components/types'
import { useResults } from '../../stores/results'
import { nameOf } from './names'

export function tierChoices(): Choice<number>[] {
  return useResults().working.plan.map(({ tier, name }) => ({ value: tier, label: name }))
}

/** Those that fight in a tier. */
export function fighterChoices(tier: number, list: 'weapons' | 'enemies'): Choice<string>[] {
  const ids = useResults().working.plan.find((plan) => plan.tier === tier)?.[list] ?? []
  return ids.map((value) => ({ value, label: nameOf(list, value) }))
}
