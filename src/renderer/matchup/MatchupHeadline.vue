<script setup lang="ts">
import { computed } from 'vue'
import { formatPercent } from '../../core/charts/format'
import type { Estimate } from '../../core/combat/options'
import type { PairResult } from '../../core/sweep/results'
import { errorText } from './wording'

const { win, cell } = defineProps<{ title: string; win?: Estimate; cell?: PairResult; stale: boolean }>()

const context = computed(() => {
  if (!win) return 'Working it out…'
  const precision =
    win.standardError > 0 || cell?.method === 'published' ? `Sampled, ${errorText(win)}` : 'Exact'
  if (!cell || cell.best.value === cell.worst.value) return precision
  return `${precision} · average armor ${formatPercent(cell.average.value)}, worst ${formatPercent(cell.worst.value)}`
})
</script>

<template>
  <header class="headline" :aria-busy="stale">
    <h2>{{ title }}</h2>
    <output class="win number" :class="{ stale }" aria-label="Win rate">{{
      win ? formatPercent(win.value) : '…'
    }}</output>
    <p class="context muted small" :class="{ stale }">{{ context }}</p>
  </header>
</template>

<style scoped>
.headline {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  gap: 0 12px;
}
h2 {
  font-size: var(--text-lg);
  overflow-wrap: anywhere;
}
.win {
  font-size: 22px;
  font-weight: 650;
  line-height: 1.2;
}
.context {
  grid-column: 1 / -1;
}
@container (width < 340px) {
  h2 {
    font-size: var(--text-md);
  }
}
</style>
