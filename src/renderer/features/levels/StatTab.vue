<script setup lang="ts">
import { computed } from 'vue'
import type { LevelsData } from '../../../core/charts/levels'
import { statJob } from '../../../ipc/jobs/levels'
import UiSelect from '../../components/UiSelect.vue'
import { useJob } from '../../composables/job'
import { useProject } from '../../stores/project'
import { LOOT_STAT, rowsIn, statsIn, useChoice, useLines } from './choices'
import LevelsChart from './LevelsChart.vue'
import LinePicker from './LinePicker.vue'
import { usePlotted } from './plotted'
import QuantityPicker from './QuantityPicker.vue'

const project = useProject()
const plotted = usePlotted()
const { list, quantity, label } = plotted
const lines = useLines(
  () => list.value,
  () => rowsIn(list.value),
)
const lootStats = computed(() => [
  { value: '', label: 'None' },
  ...(list.value === 'heroes' ? [] : statsIn(project.document, list.value)).map((stat) => ({
    value: stat,
    label: stat,
  })),
])
const lootStat = useChoice(
  'levels.loot',
  () => lootStats.value,
  () => LOOT_STAT,
)

const work = useJob(statJob, () => ({
  list: list.value,
  ids: lines.shown.value.map(({ id }) => id),
  quantity: quantity.value,
  lootStat: lootStat.value || null,
}))
const chart = computed(
  (): LevelsData | null =>
    work.result && {
      ...work.result,
      title: `${label.value} by level`,
      subtitle: work.result.lines.some(({ band }) => band)
        ? `Each band runs from the worst drop (${lootStat.value} 0) to the best (${lootStat.value} 1)`
        : list.value === 'heroes'
          ? 'In their own gear'
          : undefined,
      quantity: label.value,
      unit: 'number',
    },
)
</script>

<template>
  <div class="toolbar">
    <QuantityPicker :plotted />
    <LinePicker :lines />
    <UiSelect
      v-if="lootStats.length > 1"
      v-model="lootStat"
      label="Loot roll"
      show-label
      :options="lootStats"
    />
  </div>
  <LevelsChart class="padded" :data="chart" :pending="work.pending" :error="work.error" />
</template>
