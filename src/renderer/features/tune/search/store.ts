import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { ProjectDocument } from '../../../../core/project/document'
import { applyChanges } from '../../../../core/project/edits'
import { nearestCell, type Cell } from '../../../../core/boards/cell'
import { isShare, type Measure } from '../../../../core/measures'
import type { GoalOutcome } from '../../../../core/tune/goals/outcome'
import type { Span } from '../../../../core/tune/numbers/span'
import { suspectsOfGoals } from '../../../../core/tune/numbers/suspects'
import type { Proposal } from '../../../../core/tune/search/proposal'
import { usualTolerance } from '../../../../core/tune/search/request'
import type { TuneProgress, TuneRequest, TuneResult } from '../../../../core/tune/search/request'
import { call, isCancelled } from '../../../../ipc/client'
import { tuneCommand } from '../../../../ipc/commands/tune'
import { measureChoices } from '../../../components/measures'
import { chosenOr } from '../../../composables/choice'
import { useRenames, withIdsNow } from '../../../composables/renames'
import { projectRef, useProject } from '../../../stores/project'
import { messageOf } from '../../../stores/toasts'
import { useView } from '../../../stores/view'
import { useGoals } from '../goals/store'
import { useHeldSpans } from '../numbers/held-spans'

type Target = NonNullable<TuneRequest['target']>

export interface Run {
  readonly request: TuneRequest
  /** The data that it started from. Its proposals hold for no other. */
  readonly document: ProjectDocument
  readonly state: 'running' | 'done' | 'cancelled' | 'failed'
  readonly progress?: TuneProgress
  readonly result?: TuneResult
  readonly error?: string
  /** The proposal last applied, with the label of that edit and the data that it made. */
  readonly applied?: { readonly proposal: Proposal; readonly label: string; readonly made: string }
}

/** The tuning screen's question and its answer. A search goes on while the user is on another screen. */
export const useTuning = defineStore('tuning', () => {
  const [project, view, goals] = [useProject(), useView(), useGoals()]
  const spans = useHeldSpans()
  const chosenAim = shallowRef<'goals' | 'target' | null>(null)
  const aim = chosenOr(() => (goals.outcomes.length > 0 ? 'goals' : 'target'), chosenAim)
  /** The ids of the goals that it does not aim at. */
  const ignored = shallowRef<readonly string[]>([])
  const chosenMeasure = shallowRef<Measure | null>(null)
  /** Each measure keeps its own, as 50% is no number of turns. */
  const targets = projectRef<Partial<Record<Measure, Target>>>({})
  const chosenMatchup = shallowRef<Partial<Cell>>({})
  const run = shallowRef<Run | null>(null)
  let running: AbortController | undefined

  /** The one chosen, as far as it can be fought on the board on screen. */
  const matchup = computed((): Cell | null => {
    const isOnScreen = chosenMatchup.value.board === view.board
    const wanted = { ...view.shown, ...view.selected, ...(isOnScreen && chosenMatchup.value) }
    const grid = view.plan.find(({ tier }) => tier === wanted.tier) ?? view.plan.at(0)
    return grid ? nearestCell(grid, wanted) : null
  })

  const measure = chosenOr<Measure>(
    () => view.leadOf(matchup.value ?? view.shown),
    chosenMeasure,
    () => measureChoices(view.board),
  )
  const target = computed({
    get: (): Target =>
      targets.value[measure.value] ?? {
        value: isShare(measure.value) ? 0.5 : 5,
        within: usualTolerance(measure.value),
      },
    set: (value) => (targets.value = { ...targets.value, [measure.value]: value }),
  })

  const request = computed((): TuneRequest | null => {
    if (spans.value.length === 0) return null
    const aimed = { spans: spans.value, measure: measure.value, target: target.value }
    if (aim.value === 'target') return matchup.value && { ...aimed, matchup: matchup.value }
    const ids = goals.outcomes.map(({ goal }) => goal.id).filter((id) => !ignored.value.includes(id))
    return ids.length > 0 ? { spans: spans.value, goals: ids } : null
  })

  // By content, so that undoing an edit makes the proposals good again.
  const isOutdated = computed(
    () => run.value !== null && JSON.stringify(run.value.document) !== JSON.stringify(project.document),
  )

  /** For only as long as the data is what applying it made. */
  const applied = computed(() => {
    const last = run.value?.applied
    return last && last.made === JSON.stringify(project.document) ? last : null
  })

  useRenames((idNow) => (chosenMatchup.value = withIdsNow(chosenMatchup.value, idNow)))

  function cancel(): void {
    running?.abort()
  }

  async function start(): Promise<void> {
    if (!request.value) return
    cancel()
    const controller = (running = new AbortController())
    const update = (fields: Partial<Run>): void => {
      if (running === controller && run.value) run.value = { ...run.value, ...fields }
    }
    run.value = { request: request.value, document: project.document, state: 'running' }
    try {
      const onProgress = (progress: TuneProgress): void => update({ progress })
      update({
        result: await call(tuneCommand, request.value, { signal: controller.signal, onProgress }),
        state: 'done',
      })
    } catch (error) {
      update(isCancelled(error) ? { state: 'cancelled' } : { state: 'failed', error: messageOf(error) })
    }
  }

  async function apply(proposal: Proposal): Promise<void> {
    cancel()
    const label =
      proposal.changes.length === 1
        ? `Tune ${proposal.changes[0].text.name}`
        : `Tune ${proposal.changes.length} numbers`
    if (!run.value || isOutdated.value) return
    const made = JSON.stringify(applyChanges(run.value.document, proposal.edit))
    run.value = { ...run.value, applied: { proposal, label, made } }
    await project.edit(label, proposal.edit)
  }

  function reset(allowed: readonly Span[], aimAt: typeof chosenAim.value): void {
    cancel()
    run.value = null
    spans.value = allowed
    chosenAim.value = aimAt
    chosenMeasure.value = null
    ignored.value = []
    chosenMatchup.value = {}
  }

  project.onSwitch(() => reset([], null))

  return {
    spans,
    aim,
    ignored,
    measure,
    target,
    chosenMatchup,
    matchup,
    request,
    run,
    isOutdated,
    applied,
    start,
    cancel,
    apply,
    /** Aims at these goals and at keeping those that pass, with the numbers behind their offenders. */
    prepareFor(failed: readonly GoalOutcome[]): void {
      reset(suspectsOfGoals(project.document, failed), 'goals')
      ignored.value = goals.failed.filter((outcome) => !failed.includes(outcome)).map(({ goal }) => goal.id)
      view.screen = 'tune'
    },
    prepareTarget(allowed: readonly Span[], cell: Partial<Cell> = {}): void {
      reset(allowed, 'target')
      chosenMatchup.value = cell
      view.screen = 'tune'
    },
    /** Adds to the numbers that may move, or gives them these ranges. */
    allow(added: readonly Span[]): void {
      const byPath = new Map([...spans.value, ...added].map((span) => [JSON.stringify(span.path), span]))
      spans.value = [...byPath.values()]
      view.screen = 'tune'
    },
  }
})
