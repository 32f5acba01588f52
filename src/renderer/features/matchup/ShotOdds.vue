<script setup lang="ts">
import { computed } from 'vue'
import { shotDamageChart } from '../../../core/charts/chances'
import { formatFixed, formatPercent } from '../../../core/wording/numbers'
import type { WorkedShot } from '../../../core/explain/shot'
import ChartView from '../../components/ChartView.vue'
import ShareTable from './ShareTable.vue'

const { shot } = defineProps<{ shot: WorkedShot }>()
const chart = computed(() => shotDamageChart(shot))
const rows = computed(() =>
  [...shot.outcomes, { name: 'miss', chance: shot.miss, meanDamage: 0 }].map(
    ({ name, chance, meanDamage }) => ({
      name,
      cells: [chance > 0 && name !== 'miss' ? formatFixed(meanDamage, 2) : ''],
      share: chance,
      text: formatPercent(chance),
    }),
  ),
)
</script>

<template>
  <ShareTable title="Over all throws" :columns="['Outcome', 'Mean damage', 'Chance']" :rows="rows" />
  <dl class="facts">
    <dt>Mean damage a shot, misses included</dt>
    <dd>{{ formatFixed(shot.meanDamage, 2) }}</dd>
    <template v-for="{ name, mean } in shot.extras" :key="name">
      <dt>Mean {{ name }}</dt>
      <dd>{{ formatFixed(mean, 2) }}</dd>
    </template>
  </dl>
  <ChartView v-if="shot.miss < 1" :chart="chart" :height="190" />
</template>
