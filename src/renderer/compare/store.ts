import { defineStore } from 'pinia'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { diffDocuments } from '../../core/compare/diff'
import { namesOf } from '../../core/project/rows'
import { BASELINE, WORKING, type DataSource } from '../../ipc/schemas'
import { steady } from '../composables/steady'
import { sourceOf, useSnapshots } from '../snapshots/store'
import { useProject } from '../stores/project'
import { useView } from '../stores/view'
import { useReasons } from './reasons'
import { isSettled, useDocument, useSweep, withEdits } from './sources'

export interface Version {
  readonly source: DataSource
  readonly label: string
}

export type Sides<Value> = Readonly<Record<'before' | 'after', Value>>

type Chosen = { readonly source: DataSource; readonly label?: string }

/** The two versions under comparison. It loads and solves only while some screen has called `useComparing`. */
export const useCompare = defineStore('compare', () => {
  const [project, view, snapshots] = [useProject(), useView(), useSnapshots()]
  const chosen = shallowRef<Sides<Chosen> | null>(null)
  const watchers = shallowRef(0)
  watch(
    () => project.session,
    () => (chosen.value = null),
    { flush: 'sync' },
  )

  function labelOf(source: DataSource): string {
    if (source.kind === 'snapshot') return snapshots.all.find(({ id }) => id === source.id)?.name ?? source.id
    if (source.kind === 'path') return source.path.replace(/[\\/]balance\.json$/i, '').replace(/^.*[\\/]/, '')
    if (source.kind === 'baseline') return project.current?.baselineLabel ?? 'Baseline'
    return project.current?.viewing ?? 'Working data'
  }

  const version = ({ source, label }: Chosen): Version => ({ source, label: label ?? labelOf(source) })
  const newest = computed(() => snapshots.all.at(-1))
  const before = steady(() =>
    version(chosen.value?.before ?? { source: newest.value ? sourceOf(newest.value) : BASELINE }),
  )
  const after = steady(() => version(chosen.value?.after ?? { source: WORKING }))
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
      ...sides,
    }
  }

  const since = (): string | null =>
    before.value.source.kind === 'snapshot' ? before.value.source.id : (newest.value?.id ?? null)

  return {
    watchers,
    before,
    after,
    earlier,
    diff,
    sources,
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
