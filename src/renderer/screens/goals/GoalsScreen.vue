<script setup lang="ts">
import { Plus, Target, WandSparkles } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { formatCount } from '../../../core/charts/format'
import { itemsOf } from '../../../core/project/json'
import UiButton from '../../components/UiButton.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import UiNotice from '../../components/UiNotice.vue'
import { useFormTarget } from '../../editors/fields/form-target'
import { useProject } from '../../stores/project'
import GoalCard from '../../tune/goals/GoalCard.vue'
import GoalDialog from '../../tune/goals/GoalDialog.vue'
import { useGoals } from '../../tune/goals/store'
import { useTuning } from '../../tune/search/store'

const USUAL_GOALS = [
  { id: 'no-dominant-gear', kind: 'noDominant' },
  { id: 'no-useless-gear', kind: 'noAlmostNever' },
  { id: 'every-weapon-has-a-use', kind: 'everyWeaponAmongBest' },
]

const [project, goals, tuning] = [useProject(), useGoals(), useTuning()]
const count = computed(() => itemsOf(project.document.goals).length)
/** The position of the goal in the form. One past the last is a new goal. */
const editing = shallowRef<number | null>(null)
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
        <h2 class="grow" role="status" :class="{ stale: goals.isStale }">{{ summary }}</h2>
        <UiButton :icon="Plus" :disabled="project.readOnly" @click="editing = count">Add a goal</UiButton>
        <UiButton
          variant="primary"
          :icon="WandSparkles"
          :disabled="goals.failed.length === 0"
          @click="tuning.prepareFor(goals.failed)"
          >Tune the failed goals</UiButton
        >
      </div>
      <div ref="list" class="scroll padded">
        <div class="goals stack">
          <UiNotice v-if="goals.error" tone="danger">{{ goals.error }}</UiNotice>
          <GoalCard
            v-for="position in count"
            :key="position"
            :index="position - 1"
            @edit="editing = position - 1"
          />
        </div>
      </div>
    </template>
    <UiEmpty
      v-else
      :icon="Target"
      title="Say once what balanced means"
      text="A goal such as “bosses: win 35–55% with the best gear” is checked after every edit, marked on the heatmap, and can be tuned for."
    >
      <UiButton variant="primary" :icon="Plus" :disabled="project.readOnly" @click="editing = 0"
        >Add a goal</UiButton
      >
      <UiButton :disabled="project.readOnly" @click="addUsual">Start with three on variety</UiButton>
    </UiEmpty>
    <GoalDialog v-if="editing !== null" :index="editing" @close="editing = null" />
  </div>
</template>

<style scoped>
h2 {
  font-size: var(--text-md);
}
.goals {
  max-width: 960px;
  margin: 0 auto;
}
</style>
