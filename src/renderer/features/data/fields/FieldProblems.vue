<script setup lang="ts">
import { computed } from 'vue'
import type { Path } from '../../../../core/problem'
import { useFieldFacts } from './field-facts'

/** The problems of the part at `path` itself, and of its entries down to `depth`. */
const { path, depth = 0 } = defineProps<{ path: Path; depth?: number }>()
const facts = useFieldFacts()
const problems = computed(() =>
  facts.problemsAt(path).filter((problem) => problem.path.length <= path.length + depth),
)
</script>

<template>
  <p
    v-for="{ severity, message } in problems"
    :key="message"
    class="small"
    :class="severity === 'error' ? 'danger' : 'warning'"
  >
    {{ message }}
  </p>
</template>
