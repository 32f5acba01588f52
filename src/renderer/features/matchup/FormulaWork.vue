<script setup lang="ts">
import { formatNumber } from '../../../core/wording/numbers'
import type { WorkedFormula } from '../../../core/explain/worked-formula'

/** A formula and, where that says more than its value, the same with its numbers put in. */
const { formula } = defineProps<{ formula: WorkedFormula }>()

function isPlainNumber(text: string): boolean {
  return /^\(?[-−]?[\d.]+%?\)?$/.test(text.trim()) || text === formatNumber(formula.value)
}
</script>

<template>
  <span v-if="!isPlainNumber(formula.text) && !/^\$\d+$/.test(formula.text)" class="work mono breaks">
    <span class="muted">{{ formula.text }}</span>
    <span v-if="formula.filled !== formula.text && !isPlainNumber(formula.filled)">{{ formula.filled }}</span>
  </span>
</template>

<style scoped>
.work {
  display: grid;
  font-size: var(--text-xs);
}
</style>
