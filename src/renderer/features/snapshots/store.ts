import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { passStart } from '../../../core/compare/lineage'
import { call } from '../../../ipc/client'
import { pinBaseline, undo } from '../../../ipc/commands/project'
import * as commands from '../../../ipc/commands/snapshots'
import type { SnapshotEntry } from '../../../ipc/commands/snapshots'
import type { DataSource } from '../../../ipc/schemas'
import { useLatest } from '../../composables/job'
import { steady } from '../../composables/steady'
import { useProject } from '../../stores/project'
import { useToasts } from '../../stores/toasts'

export function sourceOf({ id }: SnapshotEntry): DataSource {
  return { kind: 'snapshot', id }
}

export function timeText({ time }: SnapshotEntry): string {
  return new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })
}

export const useSnapshots = defineStore('snapshots', () => {
  const [project, toasts] = [useProject(), useToasts()]
  const folder = computed(() => (project.current ? `${project.session}:${project.current.folder}` : null))
  const listing = useLatest(
    () => folder.value,
    async (of, { signal }) => ({ of, ...(await call(commands.listSnapshots, undefined, { signal })) }),
  )
  const current = computed(() => (listing.result?.of === folder.value ? listing.result : null))
  /** The ids deleted here, until they come back. */
  const deleted = shallowReactive(new Set<string>())
  watch(current, (now) => now?.snapshots.forEach(({ id }) => deleted.delete(id)))
  /** Oldest first. It keeps its identity while the folder holds the same snapshots. */
  const all = steady(() => (current.value?.snapshots ?? []).filter(({ id }) => !deleted.has(id)))
  const naming = shallowRef(false)
  const renaming = shallowRef<SnapshotEntry | null>(null)
  const restores = shallowRef(0)

  // A pull or the command line may have added some while the window was in the background.
  window.addEventListener('focus', () => listing.rerun())
  watch(folder, () => {
    naming.value = false
    renaming.value = null
    deleted.clear()
  })

  return {
    all,
    /** True while the dialog for a new snapshot is open. */
    naming,
    /** The snapshot whose name and note are being changed. */
    renaming,
    /** The snapshot that the working data follows on from. */
    start: computed(() => passStart(all.value)),
    /** Counts the restores made in this window. */
    restores,
    wasDeleted: (source: DataSource): boolean => source.kind === 'snapshot' && deleted.has(source.id),
    loaded: computed(() => current.value !== null || listing.error !== null),
    error: computed(() => listing.error),
    damaged: computed(() => current.value?.damaged ?? []),
    refresh: (): void => listing.rerun(),
    async take(name: string, note: string): Promise<void> {
      const taken = await call(commands.takeSnapshot, { name, note })
      listing.rerun()
      toasts.say(`Took the snapshot “${taken.name}”.`, {
        label: 'Measure changes from it',
        run: () => call(pinBaseline, { source: { kind: 'snapshot', id: taken.id } }),
      })
    },
    async rename({ id }: SnapshotEntry, name: string, note: string): Promise<void> {
      await call(commands.renameSnapshot, { id, name, note })
      listing.rerun()
    },
    async remove({ id, name }: SnapshotEntry): Promise<void> {
      await call(commands.deleteSnapshot, { id })
      deleted.add(id)
      listing.rerun()
      toasts.say(`Deleted “${name}”. Its file is kept in snapshots/deleted.`, {
        label: 'Undo',
        run: () => call(commands.undeleteSnapshot, { id }).then(() => listing.rerun()),
      })
    },
    async restore({ id, name }: SnapshotEntry): Promise<void> {
      const kept = await call(commands.restoreSnapshot, { id })
      listing.rerun()
      restores.value++
      sayUndoable(`Restored “${name}”. Your work is kept as “${kept.name}”.`)
    },
  }
})

/** Offers to undo the edit just made, for as long as it is the last one. */
export function sayUndoable(text: string): void {
  const [project, toasts] = [useProject(), useToasts()]
  const { session, revision } = project
  toasts.say(text, {
    label: 'Undo',
    run: () =>
      project.session === session && project.revision === revision
        ? call(undo)
        : toasts.say('The data has changed since. Use Undo in the header to step back.'),
  })
}
