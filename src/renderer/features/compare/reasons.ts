import { shallowRef, watch, type ShallowRef } from 'vue'
import type { DataChange } from '../../../core/compare/diff'
import { canonical } from '../../../core/compare/differences'
import { reasonFor, subjectOf, type Reason } from '../../../core/compare/reasons'
import { call } from '../../../ipc/client'
import { listReasons, saveReason, type DamagedFile } from '../../../ipc/commands/snapshots'
import { useLatest } from '../../composables/job'
import { awaitedBySave } from '../../stores/drafts'

export interface Reasons {
  readonly damagedReasons: ShallowRef<readonly DamagedFile[]>
  readonly reasonOf: (change: DataChange) => string
  readonly setReason: (change: DataChange, text: string) => Promise<void>
}

/** Reads the project's reasons anew whenever `occasion` changes. `since` is the snapshot that the pass started from. */
export function useReasons(occasion: () => unknown, since: () => string | null): Reasons {
  const reasons = shallowRef<readonly Reason[]>([])
  const damagedReasons = shallowRef<readonly DamagedFile[]>([])
  const stored = useLatest(occasion, (_, { signal }) => call(listReasons, undefined, { signal }))
  watch(
    () => stored.result,
    (result) => {
      reasons.value = result?.reasons ?? []
      damagedReasons.value = result?.damaged ?? []
    },
  )

  async function setReason(change: DataChange, text: string): Promise<void> {
    const subject = { ...subjectOf(change), since: since() }
    const identity = ({ list, id, field, before, after, since }: typeof subject): string =>
      canonical([list, id, field, before, after, since])
    const others = reasons.value.filter((reason) => identity(reason) !== identity(subject))
    const isNeeded = text !== '' || reasonFor(others, change, subject.since) !== ''
    await awaitedBySave(call(saveReason, { ...subject, text: isNeeded ? text : null }))
    stored.rerun()
    reasons.value = isNeeded ? [...others, { ...subject, text, time: new Date().toISOString() }] : others
  }

  return { damagedReasons, setReason, reasonOf: (change) => reasonFor(reasons.value, change, since()) }
}
