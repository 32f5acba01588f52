import { defineStore } from 'pinia'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { addressOf, pathOf, type Address } from '../../../core/compare/address'
import { diffDocuments } from '../../../core/compare/diff'
import { namesOf } from '../../../core/project/rows'
import { BASELINE, WORKING, type DataSource } from '../../../ipc/schemas'
import { addressNow, useRenames } from '../../composables/renames'
import { steady } from '../../composables/steady'
import { sourceOf, useSnapshots } from '../snapshots/store'
import { projectRef, useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import { useReasons } from './reasons'
import { isSettled, useDocument, useSweep, withEdits } from './sources'

export interface Version {
  readonly source: DataSource
  readonly label: string
}

export type Sides<Value> = Readonly<Record<'before' | 'after', Value>>

interface Chosen {
  readonly source: DataSource
  readonly label?: string
  /** Where each change laid over the working data belongs, so that it stays with its row. */
  readonly addresses?: readonly Address[]
}

/** The two versions under comparison. It loads and solves only while some screen has called `useComparing`. */
export const useCompare = defineStore('compare', () => {
  const [project, view, snapshots] = [useProject(), useView(), useSnapshots()]
  const chosen = projectRef<Sides<Chosen> | null>(null)
  const watchers = shallowRef(0)

  // A restore starts a new pass, which is what Compare shows next.
  watch(
    () => snapshots.restores,
    () => (chosen.value = null),
  )

  function labelOf(source: DataSource): string {
    if (source.kind === 'snapshot') return snapshots.all.find(({ id }) => id === source.id)?.name ?? source.id
    if (source.kind === 'path') return source.path.replace(/[\\/]balance\.json$/i, '').replace(/^.*[\\/]/, '')
    if (source.kind === 'baseline') return project.current?.baselineLabel ?? 'Baseline'
    return project.current?.viewing ?? 'Working data'
  }

  function anchored(side: Chosen): Chosen {
    const changes = side.source.kind === 'working' ? side.source.changes : undefined
    return { ...side, addresses: changes?.map(({ path }) => addressOf(project.document, path)) }
  }

  useRenames((idNow) => {
    const follow = (side: Chosen): Chosen => ({
      ...side,
      addresses: side.addresses?.map((address) => addressNow(address, idNow)),
    })
    chosen.value &&= { before: follow(chosen.value.before), after: follow(chosen.value.after) }
  })

  /** A snapshot that has been deleted gives way to `usual`. */
  function version(side: Chosen | undefined, usual: DataSource): Version {
    if (!side || snapshots.wasDeleted(side.source)) return { source: usual, label: labelOf(usual) }
    const { source, label = labelOf(source), addresses } = side
    if (!addresses) return { source, label }
    const changes = source.changes?.flatMap((change, at) => {
      const path = change.path[0] === 'rules' ? change.path : pathOf(project.document, addresses[at])
      return path ? [{ ...change, path }] : []
    })
    return { source: { ...source, changes }, label }
  }

  const before = steady(() =>
    version(chosen.value?.before, snapshots.start ? sourceOf(snapshots.start) : BASELINE),
  )
  const after = steady(() => version(chosen.value?.after, WORKING))
  const active = computed(() => watchers.value > 0 && project.current !== null && snapshots.loaded)

  const documents = [before, after].map((side) =>
    useDocument(() => (active.value ? side.value.source : null)),
  )
  /** The earlier version in its own ids. */
  const earlier = computed(() => documents[0].value.value)
  const later = computed(() => documents[1].value.value)
  const diff = computed(() =>
    earlier.value && later.value ? diffDocuments(earlier.value, later.value) : null,
  )
  const sources = steady((): Sides<DataSource> | null =>
    diff.value
      ? { before: withEdits(before.value.source, diff.value.alignment), after: after.value.source }
      : null,
  )
  const [was, now] = (['before', 'after'] as const).map((side) =>
    useSweep(() => sources.value?.[side] ?? null),
  )
  const sweeps = computed(() => ({ before: was.value.view, after: now.value.view }))
  const names = computed(() => namesOf(later.value ?? {}, diff.value?.before ?? {}))

  function choose(sides: Partial<Sides<Chosen>>): void {
    chosen.value = {
      ...(chosen.value ?? { before: { source: before.value.source }, after: { source: WORKING } }),
      ...(sides.before && { before: anchored(sides.before) }),
      ...(sides.after && { after: anchored(sides.after) }),
    }
  }

  const since = (): string | null =>
    before.value.source.kind === 'snapshot' ? before.value.source.id : (snapshots.start?.id ?? null)

  return {
    watchers,
    before,
    after,
    earlier,
    diff,
    sources,
    /** The sources as a job takes them. */
    jobSources: (): DataSource[] => (sources.value ? [sources.value.before, sources.value.after] : []),
    sweeps,
    settled: computed(() => diff.value !== null && Object.values(sweeps.value).every(isSettled)),
    error: computed(() => [...documents, was, now].map(({ value }) => value.error).find(Boolean) ?? null),
    nameOf: (list: string, id: string | number): string => names.value(list, id),
    ...useReasons(() => (active.value ? project.session : null), since),
    choose,
    /** Compares any two versions, and shows the Compare screen. */
    open(first: DataSource, second: DataSource, labels: Partial<Sides<string>> = {}): void {
      choose({
        before: { source: first, label: labels.before },
        after: { source: second, label: labels.after },
      })
      view.screen = 'compare'
    },
  }
})

/** The comparison, kept loaded and solved for as long as the calling component lives. */
export function useComparing(): ReturnType<typeof useCompare> {
  const compare = useCompare()
  useSnapshots().refresh()
  compare.watchers++
  onScopeDispose(() => compare.watchers--)
  return compare
}
