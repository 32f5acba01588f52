<script setup lang="ts">
import { TrendingUp } from '@lucide/vue'
import { computed } from 'vue'
import { levelsChart, positionsOf, type LevelsData } from '../../../core/charts/levels'
import ChartView from '../../components/ChartView.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import UiNotice from '../../components/UiNotice.vue'

const { data, error = null } = defineProps<{
  data: LevelsData | null
  pending: boolean
  error?: string | null
}>()
/** A click in the plot, as the tier nearest to it. */
const emit = defineEmits<{ pick: [tier: number] }>()

const chart = computed(() => {
  const lines = data?.lines.filter(({ values }) => values.some((value) => value !== null)) ?? []
  return data && lines.length > 0 ? levelsChart({ ...data, lines }) : null
})

function pick(x: number): void {
  if (!data) return
  const distances = positionsOf(data).map((position) => Math.abs(position - x))
  emit('pick', data.steps[distances.indexOf(Math.min(...distances))].tier)
}
</script>

<template>
  <div class="pane">
    <UiNotice v-if="error" tone="danger">{{ error }}</UiNotice>
    <ChartView v-else-if="chart" :chart :stale="pending" @plot-click="pick" />
    <UiEmpty v-else-if="pending" title="Working it out…" />
    <UiEmpty
      v-else
      :icon="TrendingUp"
      title="Nothing to draw"
      text="No chosen row has a value here. Choose other rows, or add some under Data."
    />
  </div>
</template>
