<script setup lang="ts">
import { computed, reactive } from 'vue'
import { unitOf } from '../../../../core/wording/numbers'
import type { Json } from '../../../../core/project/document'
import { battleSidesOf } from '../../../../core/project/goal-sides'
import { capitalized } from '../../../../core/wording/capitals'
import { LISTS, type ListName } from '../../../../core/project/fields'
import {
  GOAL_FILTERS,
  type WrittenGoal,
  GOAL_ROWS,
  GOAL_COLUMNS,
} from '../../../../core/project/schema/goals'
import { itemsOf } from '../../../../core/project/json'
import { idsOf, knownNames } from '../../../../core/project/vocabulary'
import { describeGoal } from '../../../../core/tune/goals/sentences'
import { boardOfGoal, listsJudged, type Goal, readGoal } from '../../../../core/tune/goals/goal'
import { measureChoices, variantChoices } from '../../../components/measures'
import type { Choice } from '../../../components/types'
import UiDialog from '../../../components/UiDialog.vue'
import UiNotice from '../../../components/UiNotice.vue'
import UiSelect from '../../../components/UiSelect.vue'
import { useRenames } from '../../../composables/renames'
import { useProject } from '../../../stores/project'
import { useView } from '../../../stores/view'
import { nameOf } from '../names'
import { draftFault, draftOf, goalOf, positionOfGoal, writtenGoal, aboutSides } from './draft'
import { sidesFor, sidesChoices } from './sides'
import SelectionField, { type SelectionGroup } from './SelectionField.vue'

type ListKey = keyof WrittenGoal
type Group = SelectionGroup<ListKey>
type Namer = Group['text']

const BAND_END = { class: 'input end number', placeholder: 'any', inputmode: 'decimal' } as const

/** `written` is the goal as it stood when the form opened. Without one, the form adds a goal. */
const { written = undefined } = defineProps<{ written?: Json }>()
const emit = defineEmits<{ close: [] }>()
const project = useProject()
const draft = reactive(draftOf(written, sidesFor(useView().board)))
const fault = computed(() => draftFault(draft))
const board = computed(() => boardOfGoal(goalOf(draft)))
const noun = computed(() => LISTS[board.value.rows].singular)
const sides = computed({
  get: () => battleSidesOf(goalOf(draft)),
  set: (value) => Object.assign(draft, aboutSides(draft, value)),
})
const sidesOnOffer = computed(() => sidesChoices(project.document, sides.value))
const plays = computed(() =>
  variantChoices(board.value.id).map(({ value, label }) => ({ value: value.kind, label })),
)
const plural = (list: ListName): string => LISTS[list].label.toLowerCase()

const kinds = computed((): Choice<Goal['kind']>[] => [
  { value: 'band', label: 'A measure stays within a band' },
  { value: 'noDominant', label: 'Nothing is dominant' },
  { value: 'noAlmostNever', label: 'Nothing is almost never used' },
  { value: 'everyWeaponAmongBest', label: `Every ${noun.value} is among the best somewhere` },
])
const which = computed((): Choice<Goal['with']>[] => [
  { value: 'best', label: `The best ${noun.value}` },
  { value: 'every', label: `Every ${noun.value}` },
  { value: 'average', label: `The average ${noun.value}` },
])
const judged = listsJudged(readGoal({ kind: 'noDominant' })!)
const AMONG = [
  { value: undefined, label: capitalized(judged.map(plural).join(' and ')) },
  ...judged.map((value) => ({ value, label: LISTS[value].label })),
] as Choice<Goal['among']>[]

useRenames((idNow) => {
  for (const list of ['weapons', 'weaponClasses', ...GOAL_ROWS, ...GOAL_COLUMNS] as const)
    draft[list] = draft[list]?.map((id) => idNow(list, id))
  draft.armorClass &&= idNow('armorClasses', draft.armorClass)
})

const armorChoices = computed((): Choice<string>[] => [
  ...['best', 'worst', 'average'].map((value) => ({ value, label: `The ${value} armor` })),
  ...knownNames(project.document, 'armorClasses').map((id) => ({
    value: `:${id}`,
    label: `A ${nameOf('armorClasses', id)} set`,
  })),
])
const armor = computed({
  get: () => (draft.armorClass === undefined ? draft.wearing : `:${draft.armorClass}`),
  set: (value) =>
    Object.assign(
      draft,
      value.startsWith(':')
        ? { wearing: 'best', armorClass: value.slice(1) }
        : { wearing: value, armorClass: undefined },
    ),
})

function group(key: ListKey | undefined, label: string, options: readonly string[], text: Namer): Group[] {
  return key ? [{ key, label, options, text, picked: ((draft[key] ?? []) as unknown[]).map(String) }] : []
}

function selection(list: ListName): { label: string; all: string; groups: Group[] } {
  const [{ document }, { ids, classes, tags } = {}] = [project, GOAL_FILTERS[list]]
  const allTags = new Set([...project.rows(list).values()].flatMap((row) => row.tags))
  const allClasses = classes ? knownNames(document, classes as 'weaponClasses') : []
  const groups = [
    ...group(tags, 'By tag', [...allTags], (tag) => `Tag: ${tag}`),
    ...group(classes, 'By class', allClasses, (id) => `Class: ${nameOf(classes!, id)}`),
    ...group(ids, 'By name', idsOf(document, list), (id) => nameOf(list, id)),
  ]
  return { label: LISTS[list].label, all: `All ${plural(list)}`, groups }
}

const tierGroups = computed(() =>
  group('tiers', 'Tiers', knownNames(project.document, 'tiers'), (tier) => nameOf('tiers', Number(tier))),
)

function pick(key: ListKey, picked: string[]): void {
  Object.assign(draft, { [key]: key === 'tiers' ? picked.map(Number) : picked })
}

async function save(): Promise<void> {
  if (fault.value) return
  const index = positionOfGoal(project.document, written)
  const value = writtenGoal(project.document, index, draft)
  const saved =
    index === itemsOf(project.document.goals).length
      ? await project.edit('Add a goal', [
          { op: 'set', path: ['goals'], value: [...itemsOf(project.document.goals), value] },
        ])
      : await project.edit('Change a goal', [{ op: 'set', path: ['goals', index], value }])
  if (saved) emit('close')
}
</script>

<template>
  <UiDialog
    :title="written === undefined ? 'Add a goal' : 'Edit the goal'"
    :width="600"
    action="Save the goal"
    form="goal-form"
    :blocked="fault !== null"
    @close="emit('close')"
  >
    <form id="goal-form" class="form" @submit.prevent="save">
      <span>Name</span>
      <input
        v-model="draft.name"
        class="input"
        aria-label="Name"
        placeholder="Optional, such as “Bosses are a close fight”"
      />
      <template v-if="sidesOnOffer.length > 1">
        <span>About</span>
        <div class="row"><UiSelect v-model="sides" label="About" :options="sidesOnOffer" /></div>
      </template>
      <span>Goal</span>
      <div class="row"><UiSelect v-model="draft.kind" label="Goal" :options="kinds" /></div>
      <template v-if="draft.kind === 'band'">
        <span>Band</span>
        <div class="row">
          <UiSelect v-model="draft.measure" label="Measure" :options="measureChoices(board.id)" />
          <input v-model="draft.min" v-bind="BAND_END" aria-label="At least" />
          to
          <input v-model="draft.max" v-bind="BAND_END" aria-label="At most" />
          {{ unitOf(draft.measure) }}
        </div>
        <span>With</span>
        <div class="row">
          <UiSelect v-model="draft.with" :label="capitalized(noun)" :options="which" />
          and
          <UiSelect v-if="sides" v-model="draft.play" label="Play" :options="plays" />
          <UiSelect v-else v-model="armor" label="Armor" :options="armorChoices" />
        </div>
        <span>{{ LISTS[board.columns].label }}</span>
        <SelectionField v-bind="selection(board.columns)" @change="pick" />
      </template>
      <template v-else-if="!sides && draft.kind !== 'everyWeaponAmongBest'">
        <span>Among</span>
        <div class="row"><UiSelect v-model="draft.among" label="Among" :options="AMONG" /></div>
      </template>
      <span>{{ LISTS[board.rows].label }}</span>
      <SelectionField v-bind="selection(board.rows)" @change="pick" />
      <span>Tiers</span>
      <SelectionField label="Tiers" all="All tiers" :groups="tierGroups" @change="pick" />
      <span>Note</span>
      <input v-model="draft.note" class="input" aria-label="Note" placeholder="Why it matters" />
    </form>
    <UiNotice :tone="fault ? 'danger' : 'accent'">{{
      fault ?? `${describeGoal(goalOf(draft), nameOf)}.`
    }}</UiNotice>
  </UiDialog>
</template>

<style scoped>
.form {
  display: grid;
  grid-template-columns: 76px minmax(0, 1fr);
  gap: 10px;
}
.form > span {
  color: var(--text-muted);
  line-height: var(--control);
}
.end {
  width: 64px;
  text-align: right;
}
</style>
