import { computed, shallowRef, watch, type Ref } from 'vue'
import type { Study } from '../../../core/rules-editing/study'
import type { Change } from '../../../core/project/document'
import { runJob } from '../../../ipc/client'
import { studyJob } from '../../../ipc/jobs/lab'
import type { DataSource } from '../../../ipc/schemas'
import { useLatest } from '../../composables/job'
import { useProject } from '../../stores/project'
import { useLab } from './store'

export const OWN_LABEL = 'Your rules'

export interface Studied {
  readonly study: Study
  readonly labels: readonly string[]
  /** The uncommitted changes that it was made with, which are thereby known to be sound. */
  readonly draft: readonly Change[]
}

interface LiveStudy {
  /** The last one that worked. */
  readonly latest: Readonly<Ref<Studied | null>>
  readonly error: Readonly<Ref<string | null>>
  readonly stale: Readonly<Ref<boolean>>
}

export function useStudy(): LiveStudy {
  const [lab, project] = [useLab(), useProject()]
  const moving = computed(() => [lab.draft, lab.rivalConstants] as const)
  const wanted = computed(() => ({
    document: project.document,
    question: { ...lab.shot, matchup: lab.matchup },
    draft: lab.draft ?? [],
    rival: lab.rival,
  }))
  const asked = shallowRef(wanted.value)
  const work = useLatest(
    () => asked.value,
    async ({ question, draft, rival }, { signal }): Promise<Studied> => {
      const sides = [{ label: OWN_LABEL, changes: draft }, ...(rival ? [rival] : [])]
      const sources = sides.map(({ changes }): DataSource => ({ kind: 'working', changes }))
      const study = await runJob(studyJob, sources, question, { signal })
      return { study, draft, labels: sides.map(({ label }) => label) }
    },
  )
  // A drag waits for the run before it. Were each move to cancel that run, none might ever finish.
  watch([wanted, moving, () => work.pending], ([next, move], [, lastMove]) => {
    if (!work.pending || move === lastMove) asked.value = next
  })

  const latest = shallowRef<Studied | null>(null)
  watch(
    () => work.result,
    (result) => (latest.value = result ?? latest.value),
  )
  return {
    latest,
    error: computed(() => work.error),
    stale: computed(() => work.error !== null || (work.pending && !lab.draft)),
  }
}
