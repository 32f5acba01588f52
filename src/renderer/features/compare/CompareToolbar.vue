<script setup lang="ts">
import { Columns2, LayoutPanelTop, ScrollText, Square, Table2 } from '@lucide/vue'
import { computed } from 'vue'
import { boardOf } from '../../../core/boards/boards'
import { capitalized } from '../../../core/wording/capitals'
import type { Choice } from '../../components/types'
import UiButton from '../../components/UiButton.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import UiSelect from '../../components/UiSelect.vue'
import { findAction, runAction } from '../../plugins/actions'
import { useResults } from '../../stores/results'
import type { Arrangement } from './ComparedMaps.vue'
import { useInquiry } from './inquiry'
import SourcePickers from './SourcePickers.vue'

const ARRANGEMENTS: readonly Choice<Arrangement>[] = [
  { value: 'all', label: 'All three heatmaps', icon: LayoutPanelTop },
  { value: 'sides', label: 'Before and after', icon: Columns2 },
  { value: 'difference', label: 'Difference alone', icon: Square },
  { value: 'table', label: 'Difference as a table', icon: Table2 },
]

const arrangement = defineModel<Arrangement>('arrangement', { required: true })
const [inquiry, results] = [useInquiry(), useResults()]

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
    <UiSelect v-model="inquiry.measure" label="Measure" :options="inquiry.measures" />
    <UiSelect
      v-if="inquiry.variants.length > 0"
      v-model="inquiry.variant"
      :label="capitalized(boardOf(inquiry.where.board).equipment ?? 'play')"
      :options="inquiry.variants"
    />
    <UiSegmented v-model="arrangement" icons-only label="Heatmaps" :options="ARRANGEMENTS" />
    <slot />
    <UiButton v-if="findAction('patchNotes')" :icon="ScrollText" @click="runAction('patchNotes')"
      >Patch notes</UiButton
    >
  </div>
</template>
