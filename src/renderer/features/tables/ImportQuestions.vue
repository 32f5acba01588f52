<script setup lang="ts">
import type { Question, ReadingChoices } from '../../../core/tables/import/reading-types'
import UiButton from '../../components/UiButton.vue'
import UiNotice from '../../components/UiNotice.vue'

/** What must be answered before the table can be imported. */
const props = defineProps<{ questions: readonly Question[]; choices: ReadingChoices }>()
const emit = defineEmits<{ choose: [change: ReadingChoices] }>()

function answer(change: ReadingChoices): void {
  const { columns = [], scales = [] } = props.choices
  emit('choose', {
    ...change,
    columns: [...columns, ...(change.columns ?? [])],
    scales: [...scales, ...(change.scales ?? [])],
  })
}
</script>

<template>
  <div class="questions rigid stack gap-4" role="group" aria-label="Questions">
    <UiNotice v-for="{ message, answers } in questions" :key="message" tone="warning">
      {{ message }}
      <div class="answers row wrap">
        <UiButton v-for="{ label, choices: change } in answers" :key="label" @click="answer(change)">
          {{ label }}
        </UiButton>
      </div>
    </UiNotice>
  </div>
</template>

<style scoped>
.questions {
  max-height: 260px;
  overflow-y: auto;
}

.answers {
  margin-top: 6px;
}
</style>
