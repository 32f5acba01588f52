<script setup lang="ts">
import { Plus, Target, WandSparkles } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { formatCount } from '../../../../core/wording/numbers'
import type { Json } from '../../../../core/project/document'
import { itemsOf } from '../../../../core/project/json'
import { textAt } from '../../../../core/project/rows'
import { isIncomplete } from '../../../../core/tune/goals/outcome'
import EditButton from '../../../components/EditButton.vue'
import UiButton from '../../../components/UiButton.vue'
import UiEmpty from '../../../components/UiEmpty.vue'
import UiNotice from '../../../components/UiNotice.vue'
import { useView } from '../../../stores/view'
import { useFormTarget } from '../../data/fields/form-target'
import { useProject } from '../../../stores/project'
import GoalCard from './GoalCard.vue'
import GoalDialog from './GoalDialog.vue'
import { sidesFor } from './sides'
import { useGoals } from './store'
import { useTuning } from '../search/store'

const USUAL_GOALS = [
  { id: 'no-dominant-gear', kind: 'noDominant' },
  { id: 'no-useless-gear', kind: 'noAlmostNever' },
  { id: 'every-weapon-has-a-use', kind: 'everyWeaponAmongBest' },
]

const [project, goals, tuning] = [useProject(), useGoals(), useTuning()]
const view = useView()
const isOfGear = computed(() => sidesFor(view.board) === null)
const count = computed(() => itemsOf(project.document.goals).length)
/** The goal in the form, as it was written when the form opened. A new one has none. */
const editing = shallowRef<{ written?: Json } | null>(null)
const cards = computed(() => {
  const ids = itemsOf(project.document.goals).map((goal) => textAt(goal, 'id'))
  return ids.map((id, index) => ({ index, key: id !== null && ids.indexOf(id) === index ? id : index }))
})
const tunable = computed(() =>
  goals.failed.filter((goal) => goal.offenders.length > 0 && !isIncomplete(goal)),
)
const summary = computed(() => {
  if (goals.isStale && goals.outcomes.length === 0) return 'Checking…'
  return `${goals.outcomes.length - goals.failed.length} of ${formatCount(count.value, 'goal')} passed`
})

useFormTarget(useTemplateRef<HTMLElement>('list'))

function addUsual(): void {
  void project.edit('Add three goals', [{ op: 'set', path: ['goals'], value: USUAL_GOALS }])
}
</script>

<template>
  <div class="pane">
    <template v-if="count > 0">
      <div class="toolbar">
        <h2 class="grow plain-title" role="status" :class="{ stale: goals.isStale }">{{ summary }}</h2>
        <EditButton :icon="Plus" @click="editing = {}">Add a goal</EditButton>
        <UiButton
          variant="primary"
          :icon="WandSparkles"
          :disabled="tunable.length === 0"
          @click="tuning.prepareFor(tunable)"
          >Tune the failed goals</UiButton
        >
      </div>
      <div ref="list" class="scroll padded">
        <div class="goals stack">
          <UiNotice v-if="goals.error" tone="danger">{{ goals.error }}</UiNotice>
          <GoalCard
            v-for="{ key, index } in cards"
            :key
            :index
            @edit="editing = { written: itemsOf(project.document.goals)[index] }"
          />
        </div>
      </div>
    </template>
    <UiEmpty
      v-else
      :icon="Target"
      title="Say once what balanced means"
      help="goals"
      :text="`A goal such as “bosses: win 35–55% with the best ${isOfGear ? 'gear' : 'party'}” is checked after every edit, marked on the heatmap, and can be tuned for.`"
    >
      <EditButton variant="primary" :icon="Plus" @click="editing = {}">Add a goal</EditButton>
      <EditButton v-if="isOfGear" @click="addUsual">Start with three on variety</EditButton>
    </UiEmpty>
    <GoalDialog v-if="editing" :written="editing.written" @close="editing = null" />
  </div>
</template>

<style scoped>
.goals {
  max-width: 960px;
  margin: 0 auto;
}
</style>
