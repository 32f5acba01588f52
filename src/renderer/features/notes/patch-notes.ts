/** The patch notes of the comparison on show, kept up to date. */
import { computed, type ComputedRef } from 'vue'
import { BEFORE_AND_AFTER, type Chart } from '../../../core/charts/chart'
import type { Diff } from '../../../core/compare/diff'
import type { Followed } from '../../../core/compare/history'
import type { ProjectDocument } from '../../../core/project/document'
import { setOrRemove } from '../../../core/project/edits'
import { figuresOf } from '../../../core/publish/figures'
import { withoutItems } from '../../../core/publish/hiding'
import { measureEffects, notesBody, type PassFacts } from '../../../core/publish/notes'
import { withoutUnnamed, type Pass, type SolvedVersion } from '../../../core/publish/pass'
import { itemCard } from '../../../core/publish/pass-charts'
import { publicReasons } from '../../../core/publish/public-reasons'
import { drawFigure, usualTitle, type DrawnFigure, type PatchNotes } from '../../../core/publish/write-notes'
import { runJob, sweepSource, type CallOptions } from '../../../ipc/client'
import { resolvedChangesJob } from '../../../ipc/jobs/compare'
import type { DataSource } from '../../../ipc/schemas'
import type { SweepView } from '../../../ipc/sweep'
import { cellId, cellsOf, tierId } from '../../../core/boards/cell'
import { editedSweep, withEdits } from '../compare/sources'
import { useCompare, type Sides } from '../compare/store'
import { useLatest, versionOf } from '../../composables/job'
import { runInSteps } from '../../composables/soon'
import { useLeftOut } from './left-out'
import type { NotesSettings } from './notes-settings'

export interface LiveNotes {
  /** The last that were whole. They must not be saved while `waitingFor` says anything. */
  readonly notes: ComputedRef<PatchNotes | null>
  readonly warnings: ComputedRef<readonly string[]>
  /** Null for an item that is left out or has no matchup. */
  cardOf(item: Followed): Chart | null
  readonly waitingFor: ComputedRef<string | null>
  readonly error: ComputedRef<string | null>
}

interface Measured {
  /** The comparison with nothing left out, which is never published. */
  readonly whole: Diff
  readonly pass: Pass
  readonly facts: PassFacts
}

function* drawEach(
  { pass, facts }: Measured,
  kinds: NotesSettings['figures'],
  theme: NotesSettings['theme'],
): Generator<void, DrawnFigure[]> {
  const drawn: DrawnFigure[] = []
  for (const figure of figuresOf(pass, facts, kinds)) {
    yield
    drawn.push(drawFigure(figure, theme))
  }
  return drawn
}

/** Results arrive in any order, but a chart's rows follow the project's. */
function inPlanOrder({ plan, results, verdicts }: SweepView): SolvedVersion {
  return {
    label: '',
    results: plan.flatMap(cellsOf).flatMap((cell) => results.get(cellId(cell)) ?? []),
    verdicts: plan.flatMap((tier) => verdicts.get(tierId(tier)) ?? []),
  }
}

/** The source of `whole`, with the parts in which `shown` differs laid over it. */
function sourceOf(shown: ProjectDocument, whole: ProjectDocument, source: DataSource): DataSource {
  const keys = [...new Set([whole, shown].flatMap(Object.keys))].filter((key) => shown[key] !== whole[key])
  return withEdits(
    source,
    keys.map((key) => setOrRemove([key], shown[key])),
  )
}

interface Request extends Pick<Pass, 'measure'> {
  readonly whole: Diff
  readonly sources: Sides<DataSource>
  readonly leftOut: readonly string[]
}

async function measurePass(
  { whole, sources, leftOut, measure }: Request,
  { signal, onProgress }: Required<CallOptions<string>>,
): Promise<Measured> {
  const diff = withoutItems(whole, new Set(leftOut))
  const [was, now] = (['before', 'after'] as const).map((side) =>
    sourceOf(diff[side], whole[side], sources[side]),
  )
  const [before, after] = await Promise.all(
    [was, now].map(async (one) => inPlanOrder(await sweepSource(one, { signal }))),
  )
  const pass = withoutUnnamed({ diff, before, after, measure })
  const resolved = await runJob(resolvedChangesJob, [was, now], {}, { signal })
  const effects = await measureEffects(pass, editedSweep(now, signal), {
    onProgress: (done, total) => onProgress(`Measuring item ${done + 1} of ${total}…`),
  })
  return { whole, pass, facts: { effects, resolved } }
}

export function usePatchNotes(settings: NotesSettings): LiveNotes {
  const compare = useCompare()
  const leftOut = useLeftOut(settings, () => compare.diff)
  const request = computed(() => {
    const { diff: whole, sources } = compare
    if (!whole || !sources) return null
    const measure = settings.measure === 'auto' ? undefined : settings.measure
    return {
      whole,
      sources,
      measure,
      leftOut: leftOut.value,
      version: versionOf([sources.before, sources.after]),
    }
  })
  const measuring = useLatest(() => request.value, measurePass)
  const measured = computed((): Measured | null => {
    if (!measuring.result) return null
    const { before, after } = measuring.result.pass
    const pass = {
      ...measuring.result.pass,
      before: { ...before, label: settings.beforeLabel || BEFORE_AND_AFTER[0] },
      after: { ...after, label: settings.afterLabel || BEFORE_AND_AFTER[1] },
    }
    return { ...measuring.result, pass }
  })
  const reasons = computed(
    () => measured.value && publicReasons(measured.value.whole, measured.value.pass.diff, compare.reasonOf),
  )
  const body = computed(
    () => measured.value && notesBody(measured.value.pass, measured.value.facts, reasons.value!.reasonOf),
  )

  const drawing = computed(
    () => measured.value && { shown: measured.value, kinds: settings.figures, theme: settings.theme },
  )
  const figures = useLatest(
    () => drawing.value,
    ({ shown, kinds, theme }, { signal }: Required<CallOptions<never>>) =>
      runInSteps(drawEach(shown, kinds, theme), signal),
  )

  return {
    notes: computed(() => {
      if (!body.value || !measured.value) return null
      const { title, intro, theme } = settings
      return {
        ...body.value,
        title: title.trim() || usualTitle(measured.value.pass),
        intro,
        theme,
        figures: figures.result ?? [],
      }
    }),
    warnings: computed(() => reasons.value?.warnings ?? []),
    cardOf: (item) => measured.value && itemCard(measured.value.pass, measured.value.facts, item),
    waitingFor: computed(() => {
      if (!request.value || measuring.pending) return measuring.progress ?? 'Solving both versions…'
      return figures.pending ? 'Drawing the charts…' : null
    }),
    error: computed(() => compare.error ?? measuring.error ?? figures.error),
  }
}
