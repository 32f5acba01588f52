<script setup lang="ts">
import { CircleCheck, CircleX, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import { formatNumber } from '../../../core/wording/numbers'
import UiButton from '../../components/UiButton.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import { useFieldFacts } from './fields/field-facts'
import { placeName } from './place-name'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'

const PAGE = 200
const project = useProject()
const facts = useFieldFacts()
const view = useView()
const limit = ref(PAGE)
const shown = computed(() =>
  facts.problems
    .slice(0, limit.value)
    .map((problem) => ({ ...problem, name: placeName(project.document, problem) })),
)
</script>

<template>
  <UiEmpty
    v-if="shown.length === 0"
    :icon="CircleCheck"
    title="No problems"
    text="A bad value would be listed here, and marked in its cell."
  />
  <div v-else class="scroll">
    <p v-if="shown[0].severity === 'error'" class="muted small">
      Rows with an error are left out of the results. The rest still runs.
    </p>
    <ul aria-label="Problems">
      <li v-for="({ severity, message, path, name }, index) in shown" :key="index">
        <button class="hoverable" @click="view.reveal(path)">
          <CircleX v-if="severity === 'error'" class="danger" :size="14" role="img" aria-label="Error" />
          <TriangleAlert v-else class="warning" :size="14" role="img" aria-label="Warning" />
          <span>
            <strong>{{ name.row }}</strong> <span class="muted small">{{ name.where }}</span>
            <span class="message small">{{ message }}</span>
          </span>
        </button>
      </li>
    </ul>
    <p v-if="project.problems.length > limit">
      <UiButton small @click="limit += PAGE"
        >Show more ({{ formatNumber(project.problems.length - limit) }} left)</UiButton
      >
    </p>
  </div>
</template>

<style scoped>
p,
li > button {
  padding: 8px 12px;
}

li > button {
  display: flex;
  gap: 8px;
  width: 100%;
  border-top: 1px solid var(--border);
  overflow-wrap: anywhere;
}

li svg {
  margin-top: 2px;
}

.message {
  display: block;
}
</style>
