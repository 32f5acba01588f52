import { computed, type ComputedRef } from 'vue'
import type { LeadMeasure } from '../../../core/lead-measures'
import type { LevelLines, Step } from '../../../core/levels/lines'
import { winRatesByLevel, type Grouping } from '../../../core/levels/win-rates'
import { stepsJob } from '../../../ipc/jobs/levels'
import { useJob } from '../../composables/job'
import { steady } from '../../composables/steady'
import { useResults } from '../../stores/results'

/** The tiers with their levels. Null until they are known. */
export function useSteps(): ComputedRef<readonly Step[] | null> {
  const work = useJob(stepsJob, () => ({}))
  return steady(() => work.result)
}

export interface WinRates {
  readonly data: ComputedRef<LevelLines | null>
  /** True while some of the results are missing or out of date. */
  readonly pending: ComputedRef<boolean>
}

/** What leads most tiers, and so what a chart across them opens on. */
export function useGameLead(): ComputedRef<LeadMeasure> {
  const results = useResults()
  return computed(() => {
    const all = [...results.working.verdicts.values()]
    return all.filter(({ measure }) => measure === 'healthLeft').length * 2 > all.length
      ? 'healthLeft'
      : 'win'
  })
}

/** Follows the live sweep: it solves nothing of its own. */
export function useWinRates(grouping: () => Grouping): WinRates {
  const results = useResults()
  const steps = useSteps()
  return {
    data: computed(
      () =>
        steps.value && {
          steps: steps.value,
          lines: winRatesByLevel(steps.value, results.working.results.values(), grouping()),
        },
    ),
    pending: computed(() => results.behind || results.working.pending.size > 0),
  }
}
