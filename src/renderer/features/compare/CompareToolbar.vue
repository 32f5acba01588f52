<script setup lang="ts">
import { Columns2, LayoutPanelTop, ScrollText, Square, Table2 } from '@lucide/vue'
import { computed } from 'vue'
import type { ArmorChoice } from '../../../core/boards/gear/detail'
import { MEASURE_CHOICES } from '../../components/measures'
import type { Choice } from '../../components/types'
import UiButton from '../../components/UiButton.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import UiSelect from '../../components/UiSelect.vue'
import { steady } from '../../composables/steady'
import { armorLabel } from '../heatmap/gear-choices'
import { findAction, runAction } from '../../plugins/actions'
import { useResults } from '../../stores/results'
import type { Arrangement } from './ComparedMaps.vue'
import { useInquiry } from './inquiry'
import SourcePickers from './SourcePickers.vue'
import { useCompare } from './store'

const ARRANGEMENTS: readonly Choice<Arrangement>[] = [
  { value: 'all', label: 'All three heatmaps', icon: LayoutPanelTop },
  { value: 'sides', label: 'Before and after', icon: Columns2 },
  { value: 'difference', label: 'Difference alone', icon: Square },
  { value: 'table', label: 'Difference as a table', icon: Table2 },
]

const arrangement = defineModel<Arrangement>('arrangement', { required: true })
const [compare, inquiry, results] = [useCompare(), useInquiry(), useResults()]

const armorOptions = steady(() => {
  const pair = [...compare.sweeps.after.pairs.values()].find(({ tier }) => tier === inquiry.tier)
  const chosen = inquiry.armor.kind === 'class' ? [inquiry.armor.armorClass] : []
  const classes = new Set([...(pair?.sets ?? []).map(({ armorClass }) => armorClass), ...chosen])
  const choices: ArmorChoice[] = [
    ...(['best', 'average', 'worst'] as const).map((kind) => ({ kind })),
    ...Array.from(classes, (armorClass) => ({ kind: 'class' as const, armorClass })),
  ]
  return choices.map((value) => ({ value, label: armorLabel(value, compare.nameOf) }))
})
const ownTiers = computed(() =>
  inquiry.tiers.every(({ tier }) => results.working.plan.some((plan) => plan.tier === tier))
    ? []
    : inquiry.tiers.map(({ tier, name }) => ({ value: tier, label: name })),
)
</script>

<template>
  <div class="toolbar">
    <SourcePickers />
    <span class="grow" />
    <UiSelect v-if="ownTiers.length > 0" v-model="inquiry.tier" label="Compared tier" :options="ownTiers" />
    <UiSelect v-model="inquiry.measure" label="Measure" :options="MEASURE_CHOICES" />
    <UiSelect v-model="inquiry.armor" label="Armor" :options="armorOptions" />
    <UiSegmented v-model="arrangement" icons-only label="Heatmaps" :options="ARRANGEMENTS" />
    <slot />
    <UiButton v-if="findAction('patchNotes')" :icon="ScrollText" @click="runAction('patchNotes')"
      >Patch notes</UiButton
    >
  </div>
</template>
