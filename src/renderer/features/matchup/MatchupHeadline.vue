<script setup lang="ts">
import { computed } from 'vue'
import { figureOf, type GearResult, type Rating } from '../../../core/boards/gear/detail'
import type { LeadMeasure } from '../../../core/lead-measures'
import { CELL_MEASURES, measureInfo, type Figures } from '../../../core/measures'
import { MOSTLY } from '../../../core/merit'
import { formatError, formatFigure, measureName } from '../../../core/wording/figures'
import type { CellFight } from '../../stores/view'

const { figures, measure, cell } = defineProps<{
  title: string
  figures?: Figures
  measure: LeadMeasure
  cell?: GearResult
  average: CellFight['average']
  stale: boolean
}>()

const lead = computed(() => figures?.[measure])
const context = computed(() => {
  if (!lead.value) return 'Working it out…'
  const precision =
    lead.value.standardError > 0 || cell?.method === 'published'
      ? `Sampled, ${formatError(measure, lead.value)} pts`
      : 'Exact'
  const text = (armor: Rating): string => formatFigure(measure, figureOf(armor, measure))
  const armor = cell?.detail
  if (!armor || text(armor.best) === text(armor.worst)) return precision
  return `${precision} · average armor ${text(armor.average)}, worst ${text(armor.worst)}`
})

/** The chance to fall goes without saying unless some fights are drawn. */
const others = computed(() => {
  const hasDraws = (figures?.draw?.value ?? 0) > 0.0005
  return CELL_MEASURES.filter(
    (other) => other !== measure && (hasDraws || (other !== 'draw' && other !== 'loss')),
  )
    .flatMap((other) =>
      figures?.[other]
        ? `${measureInfo(other).label} ${formatFigure(other, figures[other]).replace(' turns', '')}`
        : [],
    )
    .join(' · ')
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
    <output class="win number" :class="{ stale, lesser: average }" :aria-label="measureInfo(measure).label">{{
      lead ? formatFigure(measure, lead) : '…'
    }}</output>
    <p class="muted small" :class="{ stale }">{{ context }}</p>
    <p class="unit muted small" aria-hidden="true">{{ measureName(measure) }}</p>
    <p class="muted small whole" :class="{ stale }">
      <strong v-if="(figures?.draw?.value ?? 0) > MOSTLY" class="warning">Mostly runs out of turns. </strong
      >{{ others }}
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
.win {
  font-size: 22px;
  font-weight: 650;
  line-height: 1.2;
  text-align: right;
}
.unit {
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
