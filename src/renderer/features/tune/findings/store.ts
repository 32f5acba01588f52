import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { valueAt } from '../../../../core/project/edits'
import { fieldAt } from '../../../../core/project/fields'
import { dismissalOf, ranked, type Finding } from '../../../../core/tune/findings/finding'
import { goalFindings } from '../../../../core/tune/findings/from-verdicts'
import { findingSteps, type TierFacts, type TierFindings } from '../../../../core/tune/findings/tier'
import type { JudgedTier } from '../../../../core/tune/goals/outcome'
import { useLatest } from '../../../composables/job'
import { runInSteps } from '../../../composables/soon'
import { useProject } from '../../../stores/project'
import { useResults } from '../../../stores/results'
import type { RowInfo } from '../../../stores/row-index'
import { useView } from '../../../stores/view'
import { useGoals } from '../goals/store'
import { nameOf } from '../names'

const NOTHING: TierFindings = { findings: [], removals: [] }
const NAMED_LISTS = ['weapons', 'armor', 'armorClasses', 'enemies']
const BEATABLE = ['verdicts', 'beatable']

/** The findings of the tier on screen. */
export const useFindings = defineStore('findings', () => {
  const [project, results, view, goals] = [useProject(), useResults(), useView(), useGoals()]
  const report = computed(() => results.working.reports.get(view.tier))

  // Taken when the verdicts arrive, so that the list holds still while the next sweep streams in.
  const judged = shallowRef<JudgedTier | null>(null)
  watch(
    report,
    (now) => {
      const pairs = [...results.working.pairs.values()].filter(({ tier }) => tier === now?.tier)
      judged.value = now ? { report: now, pairs } : null
    },
    { immediate: true },
  )

  const beatable = computed(() =>
    Number(
      project.formulaValues.get(JSON.stringify(BEATABLE)) ??
        valueAt(project.document, BEATABLE) ??
        fieldAt(BEATABLE)?.default,
    ),
  )
  // Takes only names from the document, so that editing a number does not have them read twice.
  const reading = useLatest(
    () =>
      judged.value && {
        tier: judged.value,
        beatable: beatable.value,
        lists: new Map(NAMED_LISTS.map((list) => [list, project.rows(list)])),
      },
    ({ tier, beatable, lists }, { signal }) => {
      const rowOf = (list: string, id: string): RowInfo | undefined => lists.get(list)?.get(id)
      const facts: TierFacts = {
        beatable,
        nameOf: (list, id) => rowOf(list, String(id))?.name ?? nameOf(list, id),
        slotOf: (piece) => rowOf('armor', piece)?.slot ?? null,
      }
      return runInSteps(findingSteps(tier, facts), signal)
    },
  )
  const isPending = computed(
    () => results.behind || results.working.pendingTiers.has(view.tier) || reading.pending,
  )
  const read = computed(() => reading.result ?? NOTHING)

  /** These take solving, so the panel works them out while it is open. */
  const ofPerks = shallowRef<readonly Finding[]>([])
  const findings = computed(() => {
    const perks = ofPerks.value.filter(({ tier }) => tier === view.tier)
    return ranked([...goalFindings(goals.outcomes, view.tier, nameOf), ...read.value.findings, ...perks])
  })
  const all = computed(() => {
    const { document } = project
    return findings.value.map((finding) => ({ finding, dismissal: dismissalOf(document, finding) }))
  })

  return {
    ofPerks,
    open: computed(() => all.value.filter(({ dismissal }) => !dismissal).map(({ finding }) => finding)),
    dismissed: computed(() =>
      all.value.flatMap(({ finding, dismissal }) => (dismissal ? [{ finding, ...dismissal }] : [])),
    ),
    removals: computed(() => read.value.removals),
    hasResults: computed(() => (judged.value?.report.cells.length ?? 0) > 0),
    isPending,
    isStale: computed(() => isPending.value || goals.isStale),
  }
})
