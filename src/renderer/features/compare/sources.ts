/** Any version of the data, as a document and as results that stay up to date. */
import { computed, type ComputedRef } from 'vue'
import type { EditedSweep } from '../../../core/compare/axes'
import type { Change, ProjectDocument } from '../../../core/project/document'
import { applyChanges } from '../../../core/project/edits'
import { call, sweepSource, type CallOptions } from '../../../ipc/client'
import { readSource } from '../../../ipc/commands/project'
import type { DataSource } from '../../../ipc/schemas'
import { EMPTY_SWEEP, type SweepView } from '../../../ipc/sweep'
import { useLatest, versionOf } from '../../composables/job'
import { steady } from '../../composables/steady'
import { useProject } from '../../stores/project'
import { useResults } from '../../stores/results'
import { messageOf } from '../../stores/toasts'

/** Both are absent while it loads. */
export interface Loaded<Value> {
  readonly value?: Value
  readonly error?: string | null
}

export function withEdits(source: DataSource, edits: readonly Change[]): DataSource {
  return edits.length === 0 ? source : { ...source, changes: [...(source.changes ?? []), ...edits] }
}

export function editedSweep(source: DataSource, signal?: AbortSignal): EditedSweep {
  return async (edits, scope) =>
    (await sweepSource(withEdits(source, edits), { ...scope, signal })).results.values()
}

export async function readDocument(source: DataSource, signal?: AbortSignal): Promise<ProjectDocument> {
  return JSON.parse(await call(readSource, { source }, { signal })) as ProjectDocument
}

function isLive(source: DataSource): source is DataSource & { kind: 'working' | 'baseline' } {
  return source.kind === 'working' || source.kind === 'baseline'
}

export function useDocument(ask: () => DataSource | null): ComputedRef<Loaded<ProjectDocument>> {
  const project = useProject()
  const source = steady(ask)
  const reading = useLatest(
    () => (source.value && !isLive(source.value) ? source.value : null),
    async (of, { signal }) => ({ of, document: await readDocument(of, signal) }),
  )
  return computed(() => {
    if (!source.value) return {}
    if (!isLive(source.value))
      return reading.result?.of === source.value
        ? { value: reading.result.document }
        : { error: reading.pending ? null : reading.error }
    const { kind, changes } = source.value
    const document = kind === 'working' ? project.document : project.baseline
    try {
      return { value: changes ? applyChanges(document, changes) : document }
    } catch (error) {
      return { error: messageOf(error) }
    }
  })
}

export function useSweep(
  ask: () => DataSource | null,
): ComputedRef<{ view: SweepView; error: string | null }> {
  const results = useResults()
  const source = steady(ask)
  const live = computed(() =>
    source.value && isLive(source.value) && !source.value.changes ? source.value.kind : null,
  )
  const request = computed(() =>
    source.value && !live.value ? { of: source.value, version: versionOf([source.value]) } : null,
  )
  type Progress = { asked: unknown; view: SweepView }
  const sweep = useLatest(
    () => request.value,
    (asked, { signal, onProgress }: Required<CallOptions<Progress>>) =>
      sweepSource(asked.of, { signal, onProgress: (view) => onProgress({ asked, view }) }),
  )
  return computed(() => {
    // Until its sweep reports, an edit leaves the old results standing, and they must not pass for settled.
    if (live.value === 'working')
      return { view: { ...results.working, progress: results.progress }, error: null }
    if (live.value) return { view: results.baseline, error: null }
    return {
      view: sweep.progress?.asked === request.value ? sweep.progress.view : EMPTY_SWEEP,
      error: sweep.error,
    }
  })
}

/** True once every matchup and every verdict is in. */
export function isSettled({ progress, pendingTiers }: SweepView): boolean {
  return progress.state === 'done' && pendingTiers.size === 0
}
