<script setup lang="ts">
import { Pencil, Trash2, WandSparkles } from '@lucide/vue'
import { computed, ref } from 'vue'
import { valueAt } from '../../../../core/project/edits'
import { offendingCell } from '../../../../core/tune/goals/outcome'
import { readGoal } from '../../../../core/tune/goals/goal'
import {
  describeGoal,
  describeOffender,
  describeOutcome,
  goalTitle,
} from '../../../../core/tune/goals/sentences'
import EditButton from '../../../components/EditButton.vue'
import UiBadge from '../../../components/UiBadge.vue'
import UiButton from '../../../components/UiButton.vue'
import { useProject } from '../../../stores/project'
import { showEvidence } from '../evidence'
import { nameOf } from '../names'
import { useTuning } from '../search/store'
import GoalStatus from './GoalStatus.vue'
import { useGoals } from './store'

const FIRST_SHOWN = 4
const MAX_SHOWN = 200

const { index } = defineProps<{ index: number }>()
const emit = defineEmits<{ edit: [] }>()
const [project, goals, tuning] = [useProject(), useGoals(), useTuning()]
const isExpanded = ref(false)

const goal = computed(() => readGoal(valueAt(project.document, ['goals', index])))
const title = computed(() => (goal.value ? goalTitle(goal.value, nameOf) : `Goal ${index + 1}`))
const problems = computed(() =>
  project.problems.filter(({ list, row }) => list === 'goals' && row === index + 1),
)
const isInError = computed(() => problems.value.some(({ severity }) => severity === 'error'))
const outcome = computed(() =>
  isInError.value ? undefined : goals.outcomes.find((each) => each.goal.id === goal.value?.id),
)
const shown = computed(
  () => outcome.value?.offenders.slice(0, isExpanded.value ? MAX_SHOWN : FIRST_SHOWN) ?? [],
)

function remove(): void {
  void project.edit(`Delete the goal ${title.value}`, [{ op: 'remove', path: ['goals', index] }])
}
</script>

<template>
  <article class="goal card breaks" :aria-label="title" :data-path="JSON.stringify(['goals', index])">
    <div class="status" :class="{ stale: goals.isStale }">
      <UiBadge v-if="isInError" tone="danger">In error</UiBadge>
      <GoalStatus v-else-if="outcome" :outcome />
      <UiBadge v-else>Checking</UiBadge>
    </div>
    <div class="stack gap-4">
      <h3>{{ title }}</h3>
      <p class="muted">
        <template v-if="goal?.name">{{ describeGoal(goal, nameOf) }}. </template>
        <span v-if="outcome" :class="{ stale: goals.isStale }">{{ describeOutcome(outcome, nameOf) }}</span>
      </p>
      <p v-if="goal?.note" class="muted">{{ goal.note }}</p>
      <p
        v-for="{ field, message, severity } in problems"
        :key="field"
        :class="severity === 'error' ? 'danger' : 'muted'"
      >
        <template v-if="field">{{ field }}: </template>{{ message }}
      </p>
      <ul v-if="outcome && shown.length > 0" class="stack gap-4" :class="{ stale: goals.isStale }">
        <li v-for="(offender, at) in shown" :key="at">
          <button
            type="button"
            class="link"
            @click="showEvidence(offender, offendingCell(offender), outcome.goal)"
          >
            <span class="muted">{{ nameOf('tiers', offender.tier) }} · </span>
            {{ describeOffender(outcome.goal, offender, nameOf) }}
          </button>
        </li>
        <li v-if="outcome.offenders.length > FIRST_SHOWN">
          <UiButton small @click="isExpanded = !isExpanded">{{
            isExpanded
              ? 'Show fewer'
              : `Show ${Math.min(outcome.offenders.length, MAX_SHOWN) - FIRST_SHOWN} more`
          }}</UiButton>
        </li>
      </ul>
    </div>
    <div class="buttons row gap-2">
      <UiButton
        v-if="outcome?.offenders.length"
        small
        :icon="WandSparkles"
        @click="tuning.prepareFor([outcome])"
        >Tune</UiButton
      >
      <EditButton :icon="Pencil" label="Edit the goal" @click="emit('edit')" />
      <EditButton :icon="Trash2" label="Delete the goal" @click="remove" />
    </div>
  </article>
</template>

<style scoped>
.goal {
  display: grid;
  grid-template-columns: minmax(72px, auto) minmax(0, 1fr) auto;
  align-items: start;
  gap: 12px;
}
ul {
  margin-top: 2px;
}
.buttons {
  margin: -4px -4px 0 0;
}
</style>
