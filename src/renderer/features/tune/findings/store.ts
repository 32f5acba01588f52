import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { listsRated } from '../../../../core/boards/boards'
import { tierId } from '../../../../core/boards/cell'
import type { Judged } from '../../../../core/boards/verdicts'
import { dismissalOf, ranked, type Finding } from '../../../../core/tune/findings/finding'
import { goalFindings } from '../../../../core/tune/findings/from-verdicts'
import { findingSteps, type TierFacts, type TierFindings } from '../../../../core/tune/findings/tier'
import { WORKING } from '../../../../ipc/schemas'
import { useLatest, versionOf } from '../../../composables/job'
import { runInSteps } from '../../../composables/soon'
import { projectRef, useProject } from '../../../stores/project'
import { useResults } from '../../../stores/results'
import type { RowInfo } from '../../../stores/row-index'
import { useView } from '../../../stores/view'
import { useGoals } from '../goals/store'
import { nameOf } from '../names'

const NOTHING: TierFindings = { findings: [], removals: [] }

/** The findings of the tier on screen. */
export const useFindings = defineStore('findings', () => {
  const [project, results, view, goals] = [useProject(), useResults(), useView(), useGoals()]
  const verdicts = computed(() => results.working.verdicts.get(tierId(view.shown)))

  // Taken when the verdicts arrive, so that the list holds still while the next sweep streams in.
  const judged = shallowRef<Judged | null>(null)
  watch(
    verdicts,
    (now) => {
      const own = [...results.working.results.values()].filter(
        ({ board, tier }) => board === now?.board && tier === now.tier,
      )
      judged.value = now ? { verdicts: now, results: own } : null
    },
    { immediate: true },
  )

  // Takes only names from the document, so that editing a number does not have them read twice.
  const reading = useLatest(
    () =>
      judged.value && {
        tier: judged.value,
        lists: new Map(listsRated(view.board).map((list) => [list, project.rows(list)])),
      },
    ({ tier, lists }, { signal }) => {
      const rowOf = (list: string, id: string): RowInfo | undefined => lists.get(list)?.get(id)
      const facts: TierFacts = {
        nameOf: (list, id) => rowOf(list, String(id))?.name ?? nameOf(list, id),
        slotOf: ({ list, id }) => rowOf(list, id)?.slot ?? null,
      }
      return runInSteps(findingSteps(tier, facts), signal)
    },
  )
  const isPending = computed(
    () => results.behind || results.working.pendingTiers.has(tierId(view.shown)) || reading.pending,
  )
  const read = computed(() => reading.result ?? NOTHING)

  /** These take solving, so the panel works them out while it is open. */
  const tested = projectRef<{ version: readonly unknown[]; findings: readonly Finding[] }>({
    version: [],
    findings: [],
  })
  const isTesting = shallowRef(false)
  const isOutdated = computed(() =>
    versionOf([WORKING]).some((part, at) => part !== tested.value.version[at]),
  )
  /** Those of earlier data hold their places only while new ones are on the way. */
  const known = computed(() => (isOutdated.value && !isTesting.value ? [] : tested.value.findings))
  const findings = computed(() => {
    const here = known.value.filter((finding) => tierId(finding) === tierId(view.shown))
    return ranked([...goalFindings(goals.outcomes, view.shown, nameOf), ...read.value.findings, ...here])
  })
  const all = computed(() => {
    const { document } = project
    return findings.value.map((finding) => ({ finding, dismissal: dismissalOf(document, finding) }))
  })

  return {
    isTesting,
    /** `found` must be of the present data. */
    keepTested(found: readonly Finding[]): void {
      tested.value = { version: versionOf([WORKING]), findings: found }
    },
    outdated: computed(() => (isOutdated.value ? known.value : [])),
    open: computed(() => all.value.filter(({ dismissal }) => !dismissal).map(({ finding }) => finding)),
    dismissed: computed(() =>
      all.value.flatMap(({ finding, dismissal }) => (dismissal ? [{ finding, ...dismissal }] : [])),
    ),
    removals: computed(() => read.value.removals),
    hasResults: computed(() => (judged.value?.verdicts.columns.length ?? 0) > 0),
    measure: computed(() => judged.value?.verdicts.measure ?? 'win'),
    isPending,
    isStale: computed(() => isPending.value || goals.isStale),
  }
})
