<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { readNumber } from '../../../../core/editing/number-text'
import type { Path } from '../../../../core/problem'
import { isForFoes } from '../../../../core/project/schema/effects'
import { CONDITION_KINDS, CONDITION_NAMES } from '../../../../core/tactics/condition-kinds'
import {
  readTest,
  type ConditionField,
  type PickedCondition,
  type Test,
} from '../../../../core/tactics/conditions'
import { conditionNames, skillFieldsAt, testChanges } from '../../../../core/tactics/edits'
import { conditionWords, subjectOf, takesAim, withSkill } from '../../../../core/tactics/sentence'
import { capitalized } from '../../../../core/wording/capitals'
import type { Pickable } from '../../../components/types'
import UiButton from '../../../components/UiButton.vue'
import UiPicker from '../../../components/UiPicker.vue'
import { useFollowedPath } from '../../../composables/identity'
import { useProject } from '../../../stores/project'
import AddButton from '../fields/AddButton.vue'
import AimField from '../fields/AimField.vue'
import ChoiceField from '../fields/ChoiceField.vue'
import DraftInput from '../fields/DraftInput.vue'
import { startsWith, useFieldFacts } from '../fields/field-facts'
import FieldInput from '../fields/FieldInput.vue'
import FlagField from '../fields/FlagField.vue'
import { sayNotStored } from '../fields/form-edits'
import { useEditors } from '../store'
import ConditionLine from './ConditionLine.vue'

/** When the move or skill at `path` is used, and on whom. Made anew for each move. */
const { path } = defineProps<{ path: Path }>()

const FIELDS: readonly ConditionField[] = ['only', 'when']
const FORMULA_LABELS = { only: 'Only', when: 'When' }

const [project, editors, facts] = [useProject(), useEditors(), useFieldFacts()]
const adder = useTemplateRef<{ $el: HTMLElement }>('adder')
const move = computed(() => withSkill(project.valueAt(path), project.document))
const inherited = computed(() => skillFieldsAt(project.document, path))
const subject = computed(() => subjectOf(move.value))
const isForOwnSide = computed(() => !isForFoes(move.value))
const showsFormulas = ref(false)
/** A box commits as it is taken away, when `path` may already be another move's. */
const owner = useFollowedPath(path)

const tests = computed(() =>
  FIELDS.map((field) => {
    const { conditions, percent } = readTest(move.value[field], field)
    const picked = conditions.filter((condition) => condition.kind !== 'formula')
    const isFaulty = facts.problemsAt([...path, field]).length > 0
    const isFormula = showsFormulas.value || isFaulty || picked.length < conditions.length
    return { field, percent, isFormula, picked: isFormula ? [] : picked }
  }),
)

const offers = computed(() =>
  CONDITION_NAMES.flatMap((kind): (Pickable & { condition: PickedCondition })[] => {
    const { field, amount, names } = CONDITION_KINDS[kind]
    const name = names && conditionNames(project.document, names).at(0)
    if (names && name === undefined) return []
    const condition = { kind, amount, name }
    const words = (field === 'only' ? `${subject.value} ` : '') + conditionWords(condition, project.nameOf)
    const group = field === 'only' ? 'The target' : 'The fighter and the battle'
    return [{ id: kind, name: capitalized(words), group, condition }]
  }),
)

function edit(label: string, field: ConditionField, change: (test: Test) => Test): Promise<boolean> | void {
  if (!owner.value) return
  return editors.applyAt(owner.value, (doc, at) => ({ label, changes: testChanges(doc, at, field, change) }))
}

function add({ condition }: { condition: PickedCondition }): void {
  void edit('Add condition', CONDITION_KINDS[condition.kind].field, (test) => ({
    ...test,
    conditions: [...test.conditions, condition],
  }))
}

function store(seen: PickedCondition, index: number, change: Partial<PickedCondition> | null): unknown {
  if (!change) adder.value?.$el.focus()
  return edit(change ? 'Change condition' : 'Remove condition', CONDITION_KINDS[seen.kind].field, (test) => ({
    ...test,
    conditions: test.conditions.flatMap((now, place) => {
      if (place !== index || now.kind !== seen.kind) return [now]
      return change ? [{ ...now, ...change }] : []
    }),
  }))
}

function storePercent(text: string): unknown {
  const percent = text === '' ? 100 : readNumber(text.replace(/\s*%$/, ''))
  if (percent === null || percent < 0 || percent > 100)
    return sayNotStored(text, 'Type a number from 0 to 100.')
  return edit('Change how often', 'when', (test) => ({ ...test, percent }))
}

watch(
  () => editors.formTarget,
  (target) => {
    if (target && FIELDS.some((field) => startsWith(target, [...path, field]))) showsFormulas.value = true
  },
  { immediate: true },
)
</script>

<template>
  <div class="tactic form-grid">
    <template v-if="move.skill !== undefined">
      <span class="label muted small">Use</span>
      <ChoiceField :path="[...path, 'skill']" label="Skill" />
    </template>
    <span class="label muted small">If</span>
    <div class="stack">
      <template v-for="{ field, picked, isFormula } in tests" :key="field">
        <FieldInput
          v-if="isFormula"
          :path="[...path, field]"
          :label="FORMULA_LABELS[field]"
          :inherited="inherited[field]"
          :placeholder="field === 'only' ? 'Only on a target that…' : 'When…'"
        />
        <div v-else-if="picked.length" class="stack">
          <ConditionLine
            v-for="(condition, index) in picked"
            :key="`${index} ${condition.kind}`"
            :condition
            :subject
            :store="(change) => store(condition, index, change)"
          />
        </div>
      </template>
      <div class="adding row wrap">
        <UiPicker
          label="Conditions"
          :entries="offers"
          none="None matches. Write it as a formula."
          @pick="add"
        >
          <AddButton ref="adder">Add condition</AddButton>
        </UiPicker>
        <UiButton small variant="ghost" :aria-pressed="showsFormulas" @click="showsFormulas = !showsFormulas">
          Formulas
        </UiButton>
      </div>
    </div>
    <template v-if="takesAim(move) || move.aim !== undefined">
      <span class="label muted small">On</span>
      <AimField :path="[...path, 'aim']" label="Aim of this tactic" :inherited="inherited.aim" />
    </template>
    <span class="label muted small">How often</span>
    <div class="often row">
      <DraftInput
        class="number amount"
        inputmode="decimal"
        aria-label="How often, in percent"
        :value="String(tests[1].percent)"
        :store="storePercent"
      />
      <span class="muted small">% of the time</span>
    </div>
    <template v-if="isForOwnSide || move.between !== undefined"
      ><span class="label muted small">Between battles</span>
      <FlagField :path="[...path, 'between']" label="Between battles" :inherited="inherited.between"
    /></template>
  </div>
</template>

<style scoped>
.tactic {
  grid-template-columns: 60px minmax(0, 1fr);
  gap: 4px 6px;
}

.label {
  padding-top: 4px;
}

.stack,
.often,
.adding {
  gap: 4px;
}

.adding {
  min-height: 26px;
}

input {
  width: 52px;
  height: 26px;
}
</style>
