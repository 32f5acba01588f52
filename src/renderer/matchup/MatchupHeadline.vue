<script setup lang="ts">
import { formatPercent } from '../../core/charts/format'
import type { Estimate } from '../../core/combat/options'
import type { PairResult } from '../../core/sweep/results'
import { errorText } from './wording'

defineProps<{ title: string; win?: Estimate; cell?: PairResult; stale: boolean }>()
</script>

<template>
  <header class="headline" :aria-busy="stale">
    <h2>{{ title }}</h2>
    <output class="win number" :class="{ stale }" aria-label="Win rate">{{
      win ? formatPercent(win.value) : '…'
    }}</output>
    <p class="muted small" :class="{ stale }">
      <template v-if="cell && cell.best.value !== cell.worst.value">
        By armor: best {{ formatPercent(cell.best.value) }}, average {{ formatPercent(cell.average.value) }},
        worst
        {{ formatPercent(cell.worst.value) }}
      </template>
    </p>
    <p v-if="win" class="precision muted small">
      {{
        win.standardError > 0 || cell?.method === 'published'
          ? `wins, sampled ${errorText(win)}`
          : 'wins, exact'
      }}
    </p>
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
.win,
.precision {
  text-align: right;
}
</style>
