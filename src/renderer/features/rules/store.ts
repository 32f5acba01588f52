import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Matchup } from '../../../core/combat/options'
import { setRule } from '../../../core/rules-editing/rule-edits'
import { rulesWithPreset } from '../../../core/rules-editing/rule-sets'
import type { StudyQuestion } from '../../../core/rules-editing/study'
import type { Change, Json, ProjectDocument } from '../../../core/project/document'
import { applyChanges } from '../../../core/project/edits'
import { effectiveRules, isPresetName, PRESETS, type PresetName } from '../../../core/project/presets'
import { cellId, nearestCell, type Cell } from '../../../core/boards/cell'
import { GEAR, matchupOf, type GearResult } from '../../../core/boards/gear/detail'
import { steady } from '../../composables/steady'
import { useEditors } from '../data/store'
import { useProject } from '../../stores/project'
import { useResults } from '../../stores/results'
import { useRemembered } from '../../stores/ui-state'
import { useView } from '../../stores/view'

export type ShotSettings = Omit<StudyQuestion, 'matchup'>
export type RivalChoice = PresetName | 'baseline' | 'none'

export const PLAIN_SHOT: ShotSettings = { attacker: null, pins: [], attacks: 5 }

/** What the rules lab's parts share: the text being typed, the sample shot, and the overlaid rule set. */
export const useLab = defineStore('lab', () => {
  const [project, view, results, editors] = [useProject(), useView(), useResults(), useEditors()]
  /** What a field or a slider would change, until it is committed. */
  const draft = shallowRef<readonly Change[] | null>(null)
  const shot = useRemembered('rules.shot', PLAIN_SHOT)
  const rivalChoice = useRemembered<RivalChoice>('rules.rival', 'none')
  const rivalConstants = shallowRef<ReadonlyMap<string, Json>>(new Map())
  const picked = shallowRef<Partial<Cell>>({})
  watch([rivalChoice, () => project.session], () => (rivalConstants.value = new Map()))
  watch([() => view.selected, () => project.session], () => (picked.value = {}))

  const matchup = steady((): Matchup | null => {
    const grid = results.working.plan.find(({ board, tier }) => board === GEAR && tier === view.tier)
    const cell = grid && nearestCell(grid, { ...view.selected, ...picked.value })
    if (!cell) return null
    const armor =
      (results.working.results.get(cellId(cell)) as GearResult | undefined)?.detail.best.armor ?? []
    return matchupOf(
      cell,
      armor.filter((id) => project.rows('armor').has(id)),
    )
  })

  /** The working data under the overlaid rules. */
  const rival = computed(() => {
    const choice = rivalChoice.value
    if (choice !== 'baseline' && !isPresetName(choice)) return null
    const rules = choice === 'baseline' ? project.baseline.rules : rulesWithPreset(project.document, choice)
    let document: ProjectDocument = { ...project.document, rules: rules ?? {} }
    for (const [name, value] of rivalConstants.value)
      document = applyChanges(document, setRule(document, ['rules', 'constants', name], value))
    const changes: Change[] = [{ op: 'set', path: ['rules'], value: document.rules ?? {} }]
    return { label: choice === 'baseline' ? 'Baseline’s rules' : PRESETS[choice].title, document, changes }
  })

  return {
    draft,
    shot,
    picked,
    matchup,
    rivalChoice,
    rivalConstants,
    rival,
    rules: computed(() => effectiveRules(project.document)),
    edit: (label: string, make: (doc: ProjectDocument) => readonly Change[]): Promise<boolean> =>
      editors.apply((doc) => ({ label, changes: make(doc) })),
  }
})
