import { computed, shallowRef, watch } from 'vue'
import type { Study } from '../../../core/rules-editing/study'
import type { Change } from '../../../core/project/document'
import { runJob } from '../../../ipc/client'
import { studyJob } from '../../../ipc/jobs/lab'
import type { DataSource } from '../../../ipc/schemas'
import { useLatest, type Work } from '../../composables/job'
import { useProject } from '../../stores/project'
import { useLab } from './store'

export const OWN_LABEL = 'Your rules'

export interface Studied {
  readonly study: Study
  readonly labels: readonly string[]
  /** The uncommitted changes that it was made with, which are thereby known to be sound. */
  readonly draft: readonly Change[]
}

export function useStudy(): Work<Studied, never> {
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

  return work
}
