import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch, type ShallowRef } from 'vue'
import type { Path, Problem } from '../../core/problem'
import type { Change, ProjectDocument } from '../../core/project/document'
import { followPath, rowsMoved } from '../../core/project/identity'
import { call, listen } from '../../ipc/client'
import { editProject } from '../../ipc/commands/project'
import { projectInspected } from '../../ipc/commands/results'
import { watchProject, type ProjectView } from '../../ipc/watch'
import { unlessSame } from '../composables/steady'
import { useDocumentParts } from './document-parts'
import { awaitedBySave } from './drafts'
import { useToasts } from './toasts'
import { endTyping } from './typing'

const NO_DOCUMENT: ProjectDocument = {}

/** The open project, as the main process last reported it. */
export const useProject = defineStore('project', () => {
  const toasts = useToasts()
  const current = shallowRef<ProjectView | null>(null)
  const problems = shallowRef<readonly Problem[]>([])
  const workedOut = shallowRef<readonly (readonly [path: string, value: number | string])[]>([])
  const document = computed(() => current.value?.document ?? NO_DOCUMENT)
  const session = computed(() => current.value?.session)
  const parts = useDocumentParts(document)

  /** Until the next inspection is in, the last one's findings stay with their rows. */
  function carryInspection(before: ProjectDocument, after: ProjectDocument): void {
    problems.value = problems.value.flatMap((problem) => {
      const path = followPath(before, after, problem.path)
      return path ? [{ ...problem, path }] : []
    })
    workedOut.value = workedOut.value.flatMap(([key, value]) => {
      const path = followPath(before, after, JSON.parse(key) as Path)
      return path ? [[JSON.stringify(path), value] as const] : []
    })
  }

  watchProject((project) => {
    if (project?.session !== current.value?.session) {
      problems.value = []
      workedOut.value = []
      toasts.withdrawOffers()
    } else if (project && rowsMoved(document.value, project.document))
      carryInspection(document.value, project.document)
    current.value = project
  })
  listen(projectInspected, (inspection) => {
    problems.value = unlessSame(problems.value, inspection.problems)
    workedOut.value = unlessSame(workedOut.value, inspection.formulaValues)
  })

  /** One undo step. A refusal is shown, and gives false. Edits in a row with the same `gesture` merge. */
  async function edit(label: string, changes: readonly Change[], gesture?: string): Promise<boolean> {
    try {
      if (changes.length === 0) return true
      const base = current.value
        ? { session: current.value.session, revision: current.value.revision }
        : undefined
      endTyping()
      const revision = await awaitedBySave(call(editProject, { label, changes, base, gesture }))
      // The answer can overtake the changed document, which callers go on to read.
      await until(current).toMatch((now) => !now || now.session !== base?.session || now.revision >= revision)
      return true
    } catch (error) {
      toasts.fail(error)
      return false
    }
  }

  return {
    current,
    document,
    problems,
    formulaValues: computed((): ReadonlyMap<string, number | string> => new Map(workedOut.value)),
    baseline: computed(() => current.value?.baseline ?? NO_DOCUMENT),
    session,
    /** Calls `reset` when the project is closed, or another is opened. */
    onSwitch: (reset: () => void): void => void watch(session, () => reset(), { flush: 'sync' }),
    revision: computed(() => current.value?.revision),
    readOnly: computed(() => Boolean(current.value?.viewing)),
    name: computed(() => (typeof document.value.name === 'string' && document.value.name) || 'Untitled game'),
    edit,
    ...parts,
    nameOf: (list: string, id: string | number): string =>
      parts.rows(list).get(String(id))?.name ?? String(id),
  }
})

/** State that belongs to the open project. It goes back to `start` when that is closed, or another is opened. */
export function projectRef<Value>(start: Value): ShallowRef<Value> {
  const state = shallowRef(start) as ShallowRef<Value>
  useProject().onSwitch(() => (state.value = start))
  return state
}
