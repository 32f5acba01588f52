<script setup lang="ts">
import { Grid3x3 } from '@lucide/vue'
import { computed } from 'vue'
import { tierId } from '../../../core/boards/cell'
import { anyOne } from '../../../core/boards/nouns'
import { listOn } from '../../../core/compare/axes'
import { useComparedMaps } from './compared-maps'
import ComparedMaps, { type Arrangement } from './ComparedMaps.vue'
import CompareTabs from './CompareTabs.vue'
import CompareToolbar from './CompareToolbar.vue'
import ExportMenu from './ExportMenu.vue'
import { useInquiry } from './inquiry'
import { useComparing } from './store'
import UiEmpty from '../../components/UiEmpty.vue'
import UiNotice from '../../components/UiNotice.vue'
import UiSplit from '../../components/UiSplit.vue'
import { useRemembered } from '../../stores/ui-state'

const [compare, inquiry] = [useComparing(), useInquiry()]
const maps = useComparedMaps()
const arrangement = useRemembered<Arrangement>('compare.arrangement', 'all', 'app')

const troubles = computed(() =>
  (['before', 'after'] as const).flatMap((side) => {
    const { plan, progress } = compare.sweeps[side]
    const refusal = plan.find((one) => tierId(one) === tierId(inquiry.where))?.refusal
    const noRules =
      plan.length === 0 &&
      progress.state === 'done' &&
      'Its rules or tiers have an error, so nothing is solved.'
    const trouble = refusal ?? noRules
    return trouble ? [`${compare[side].label}: ${trouble}`] : []
  }),
)
</script>

<template>
  <div class="pane" :data-compare="compare.settled ? 'done' : 'running'">
    <CompareToolbar v-model:arrangement="arrangement"><ExportMenu v-if="maps" :maps="maps" /></CompareToolbar>
    <UiNotice v-if="compare.error" tone="danger">{{ compare.error }}</UiNotice>
    <UiSplit v-else name="compare" :size="69">
      <template #first>
        <UiNotice v-for="trouble in troubles" :key="trouble" tone="warning">{{ trouble }}</UiNotice>
        <ComparedMaps v-if="maps" :maps="maps" :arrangement="arrangement" />
        <UiEmpty
          v-else-if="compare.settled"
          :icon="Grid3x3"
          title="No matchups in this tier"
          :text="`Neither version has both ${anyOne(listOn(inquiry.where.board, 'row'))} and ${anyOne(listOn(inquiry.where.board, 'column'))} here. Choose another tier, or add some on the Data screen.`"
        />
        <p v-else class="muted padded" role="status">Solving both versions…</p>
      </template>
      <template #second><CompareTabs /></template>
    </UiSplit>
  </div>
</template>
