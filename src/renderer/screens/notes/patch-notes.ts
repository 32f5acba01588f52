/** The patch notes of the comparison on show, kept up to date. */
import { computed, type ComputedRef } from 'vue'
import { figuresOf } from '../../../core/publish/figures'
import { measureEffects, notesBody } from '../../../core/publish/notes'
import { withoutItems, type Pass, type SolvedVersion } from '../../../core/publish/pass'
import { drawFigure, usualTitle, type DrawnFigure, type PatchNotes } from '../../../core/publish/write-notes'
import { runJob, sweepSource, type CallOptions } from '../../../ipc/client'
import { resolvedChangesJob } from '../../../ipc/jobs/compare'
import { cellId, type SweepView } from '../../../ipc/sweep'
import { withEdits } from '../../compare/sources'
import { useCompare, type Sides } from '../../compare/store'
import { useLatest } from '../../composables/job'
import { runInSteps } from '../../composables/soon'
import type { NotesSettings } from './notes-settings'

export interface LiveNotes {
  /** The last that were whole. They must not be saved while `waitingFor` says anything. */
  readonly notes: ComputedRef<PatchNotes | null>
  readonly pass: ComputedRef<Pass | null>
  readonly usualLabels: ComputedRef<Sides<string>>
  readonly waitingFor: ComputedRef<string | null>
  readonly error: ComputedRef<string | null>
}

function* drawEach(
  pass: Pass,
  kinds: NotesSettings['figures'],
  theme: NotesSettings['theme'],
): Generator<void, DrawnFigure[]> {
  const drawn: DrawnFigure[] = []
  for (const figure of figuresOf(pass, kinds)) {
    yield
    drawn.push(drawFigure(figure, theme))
  }
  return drawn
}

/** Results arrive in any order, but a chart's rows follow the project's. */
function inPlanOrder({ plan, pairs, reports }: SweepView): SolvedVersion {
  return {
    label: '',
    pairs: plan.flatMap(({ tier, weapons, enemies }) =>
      enemies.flatMap((enemy) =>
        weapons.flatMap((weapon) => pairs.get(cellId({ tier, weapon, enemy })) ?? []),
      ),
    ),
    reports: plan.flatMap(({ tier }) => reports.get(tier) ?? []),
  }
}

export function usePatchNotes(settings: NotesSettings): LiveNotes {
  const compare = useCompare()
  // "Working data" means nothing to a player.
  const usualLabels = computed(() => ({
    before: compare.before.source.kind === 'snapshot' ? compare.before.label : 'Before',
    after: compare.after.source.kind === 'snapshot' ? compare.after.label : 'After',
  }))
  const solved = computed((): Pass | null => {
    if (!compare.diff || !compare.settled) return null
    return {
      diff: compare.diff,
      before: inPlanOrder(compare.sweeps.before),
      after: inPlanOrder(compare.sweeps.after),
    }
  })
  const leftOut = computed(() => new Set(settings.leftOut))
  const pass = computed(() => {
    if (!solved.value) return null
    const { diff, before, after } = solved.value
    const labelled = {
      diff,
      before: { ...before, label: settings.beforeLabel || usualLabels.value.before },
      after: { ...after, label: settings.afterLabel || usualLabels.value.after },
    }
    return withoutItems(labelled, leftOut.value)
  })

  const measuring = computed(
    () =>
      solved.value &&
      compare.sources && { whole: solved.value, sources: compare.sources, hidden: leftOut.value },
  )
  const facts = useLatest(
    () => measuring.value,
    async ({ whole, sources, hidden }, { signal, onProgress }: Required<CallOptions<string>>) => {
      const resolved = await runJob(resolvedChangesJob, [sources.before, sources.after], {}, { signal })
      const effects = await measureEffects(
        whole,
        hidden,
        async (edits, scope) =>
          (await sweepSource(withEdits(sources.after, edits), { ...scope, signal })).pairs.values(),
        (done, total) => onProgress(`Measuring item ${done + 1} of ${total}…`),
      )
      return { whole, hidden, effects, resolved }
    },
  )
  const body = computed(
    () =>
      facts.result &&
      notesBody(facts.result.whole, facts.result.hidden, { ...facts.result, reasonOf: compare.reasonOf }),
  )

  const drawing = computed(
    () => pass.value && { shown: pass.value, kinds: settings.figures, theme: settings.theme },
  )
  const figures = useLatest(
    () => drawing.value,
    ({ shown, kinds, theme }, { signal }: Required<CallOptions<never>>) =>
      runInSteps(drawEach(shown, kinds, theme), signal),
  )

  return {
    pass,
    usualLabels,
    notes: computed(() => {
      if (!body.value || !pass.value) return null
      const { title, intro, theme } = settings
      return {
        ...body.value,
        title: title.trim() || usualTitle(pass.value),
        intro,
        theme,
        figures: figures.result ?? [],
      }
    }),
    waitingFor: computed(() => {
      if (!pass.value) return 'Solving both versions…'
      if (facts.pending) return facts.progress ?? 'Measuring…'
      return figures.pending ? 'Drawing the charts…' : null
    }),
    error: computed(() => compare.error ?? facts.error ?? figures.error),
  }
}
