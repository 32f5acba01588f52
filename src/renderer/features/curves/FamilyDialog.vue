<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { formatCount } from '../../../core/wording/numbers'
import type { LevelsData } from '../../../core/charts/levels'
import { familyChanges, familyRows } from '../../../core/levels/family'
import { FAMILY_LISTS, type FamilyList, type ItemField } from '../../../core/levels/lines'
import { describeProblem, type Problem } from '../../../core/problem'
import { itemsOf } from '../../../core/project/json'
import { knownNames } from '../../../core/project/vocabulary'
import { statJob } from '../../../ipc/jobs/levels'
import { inspectJob } from '../../../ipc/jobs/project'
import { runJob } from '../../../ipc/client'
import type { DataSource } from '../../../ipc/schemas'
import UiDialog from '../../components/UiDialog.vue'
import UiField from '../../components/UiField.vue'
import UiNumberField from '../../components/UiNumberField.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import UiSelect from '../../components/UiSelect.vue'
import { useJob, useLatest } from '../../composables/job'
import SuggestInput from '../data/fields/SuggestInput.vue'
import { useEditors } from '../data/store'
import { asChoices, fieldLabel, listChoice, LOOT_STAT, rowsIn } from '../levels/choices'
import LevelsChart from '../levels/LevelsChart.vue'
import { useSteps } from '../levels/win-rates'
import { useProject } from '../../stores/project'
import { useToasts } from '../../stores/toasts'
import { useView } from '../../stores/view'
import { familyOf, startingDraft, statsOf } from './family-draft'
import VariantTable from './VariantTable.vue'

const MAX_LEVELS = 1000

const emit = defineEmits<{ close: [] }>()
const [project, editors, toasts, view] = [useProject(), useEditors(), useToasts(), useView()]
/** The rows are made from the game as the dialog found it, so that the preview holds still as they are added. */
const doc = project.document
const list = ref<FamilyList>('weapons')
const draft = ref(startingDraft(doc, list.value))
watch(list, () => (draft.value = startingDraft(doc, list.value)), { flush: 'sync' })
watch(
  () => project.document,
  () => emit('close'),
)

const steps = useSteps()
const levelNow = computed(() => Math.max(1, ...(steps.value ?? []).map(({ level }) => level)))
const wantedLevel = ref(1)
const lastLevel = computed({
  get: () => Math.max(wantedLevel.value, levelNow.value),
  set: (level) => (wantedLevel.value = level),
})
const models = computed(() => [{ value: '', label: 'No other row' }, ...asChoices(rowsIn(list.value))])
const slots = knownNames(doc, 'slots').map((slot) => ({ value: slot, label: slot }))

const family = computed(() => familyOf(draft.value, list.value, lastLevel.value))
const changes = computed(() => familyChanges(doc, family.value, levelNow.value))
const sources = computed((): DataSource[] => [{ kind: 'working', changes: changes.value }])
const firstRow = computed(() => itemsOf(doc[list.value]).length)
const newTiers = computed(() => changes.value.filter(({ path }) => path[0] === 'tiers').length)

const check = useLatest(
  () => sources.value,
  (asked, { signal }) => runJob(inspectJob, asked, undefined, { signal }),
)
const faults = computed(() => {
  const known = new Set(project.problems.map(describeProblem))
  return (check.result?.problems ?? []).filter(
    (problem) => problem.severity === 'error' && !known.has(describeProblem(problem)),
  )
})
const faultIn = (field: ItemField): Problem | undefined =>
  faults.value.find(
    ({ path }) => path[0] === list.value && Number(path[1]) >= firstRow.value && path[2] === field,
  )
const otherFault = computed(() => {
  const [fault] = faults.value
  return fault && !draft.value.formulas.some(({ field }) => faultIn(field)) ? describeProblem(fault) : null
})

const preview = useJob(
  statJob,
  () => ({
    list: list.value,
    ids: familyRows(doc, family.value).map(({ id }) => id),
    quantity: { kind: 'field' as const, field: draft.value.formulas[0].field },
    lootStat: LOOT_STAT,
  }),
  { sources: () => sources.value },
)
const chart = computed((): LevelsData | null => {
  const quantity = fieldLabel(list.value, draft.value.formulas[0].field)
  return preview.result && { ...preview.result, title: `${quantity} of the family`, quantity, unit: 'number' }
})
const outcome = computed(() =>
  [formatCount(draft.value.variants.length, 'row'), newTiers.value > 0 && formatCount(newTiers.value, 'tier')]
    .filter(Boolean)
    .join(' and '),
)

async function create(): Promise<void> {
  const [edit, path, said] = [
    { label: 'Add an item family', changes: changes.value },
    [list.value, firstRow.value],
    `Added ${outcome.value}.`,
  ]
  emit('close')
  if (await editors.apply(() => edit)) toasts.say(said, { label: 'Show', run: () => view.reveal(path) })
}
</script>

<template>
  <UiDialog
    title="New item family"
    description="One formula and a few variants. Each variant becomes one row, which is in every tier at that tier's level."
    :width="960"
    :action="`Add ${outcome}`"
    :blocked="!steps || check.pending || faults.length > 0"
    @act="create"
    @close="emit('close')"
  >
    <div class="halves">
      <div class="stack">
        <div class="row">
          <UiSegmented v-model="list" label="Kind of row" :options="FAMILY_LISTS.map(listChoice)" />
          <UiSelect v-if="list === 'armor'" v-model="draft.slot" label="Slot" show-label :options="slots" />
        </div>
        <UiField label="Family name"><input v-model="draft.name" class="input" /></UiField>
        <UiField
          v-for="formula in draft.formulas"
          :key="formula.field"
          :label="`${fieldLabel(list, formula.field)} formula`"
          :error="faultIn(formula.field)?.message"
          help="Each self.NAME that it reads is a column below."
        >
          <SuggestInput
            v-model="formula.text"
            :path="[list, firstRow, formula.field]"
            :fault="faultIn(formula.field)"
            :aria-label="`${fieldLabel(list, formula.field)} formula`"
          />
        </UiField>
        <VariantTable v-model="draft.variants" :stats="statsOf(draft)" />
        <div class="row">
          <UiSelect v-model="draft.like" label="Other fields as in" show-label :options="models" />
          <span class="up-to muted small" aria-hidden="true">Up to level</span>
          <UiNumberField
            v-model="lastLevel"
            class="level"
            label="Up to level"
            :min="levelNow"
            :max="Math.max(levelNow, MAX_LEVELS)"
            :step="1"
          />
        </div>
      </div>
      <LevelsChart :data="chart" :pending="preview.pending" :error="otherFault ?? preview.error" />
    </div>
  </UiDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  gap: 24px;
}
.up-to {
  margin-left: auto;
  white-space: nowrap;
}
.level {
  width: 72px;
}
@media (width < 900px) {
  .halves {
    grid-template: auto 340px / minmax(0, 1fr);
  }
}
</style>
