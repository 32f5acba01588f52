<script setup lang="ts">
import { computed } from 'vue'
import { formatPercent } from '../../../core/wording/numbers'
import type { Estimate } from '../../../core/measures'
import type { GearResult } from '../../../core/boards/gear/detail'
import type { CellFight } from '../../stores/view'
import { errorText } from './wording'

const { win, cell } = defineProps<{
  title: string
  win?: Estimate
  cell?: GearResult
  average: CellFight['average']
  stale: boolean
}>()

const context = computed(() => {
  if (!win) return 'Working it out…'
  const precision =
    win.standardError > 0 || cell?.method === 'published' ? `Sampled, ${errorText(win)}` : 'Exact'
  const armor = cell?.detail
  if (!armor || armor.best.value === armor.worst.value) return precision
  return `${precision} · average armor ${formatPercent(armor.average.value)}, worst ${formatPercent(armor.worst.value)}`
})
</script>

<template>
  <header class="headline" :aria-busy="stale">
    <template v-if="average">
      <h2 class="breaks">{{ average.title }}</h2>
      <output class="win number" :aria-label="average.label">{{ average.text }}</output>
      <p class="average muted small whole">{{ average.label }}. One of those fights follows.</p>
    </template>
    <h2 class="breaks">{{ title }}</h2>
    <output class="win number" :class="{ stale, lesser: average }" aria-label="Win rate">{{
      win ? formatPercent(win.value) : '…'
    }}</output>
    <p class="muted small whole" :class="{ stale }">{{ context }}</p>
  </header>
</template>

<style scoped>
.headline {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  gap: 0 12px;
}
.win {
  font-size: 22px;
  font-weight: 650;
  line-height: 1.2;
  text-align: right;
}
.average {
  margin-bottom: 8px;
  padding-bottom: 8px;
  border-bottom: 1px solid var(--border);
}
.lesser {
  font-size: var(--text-lg);
}
@container (width < 340px) {
  h2 {
    font-size: var(--text-md);
  }
}
</style>
