<script setup lang="ts">
import { computed } from 'vue'
import { battleCharts } from '../../../core/charts/battle'
import { formatPercent } from '../../../core/wording/numbers'
import { studyJob, type BattleQuestion } from '../../../ipc/jobs/battle'
import ChartView from '../../components/ChartView.vue'
import { useJob } from '../../composables/job'
import type { ShareRow } from '../matchup/share-row'
import ShareTable from '../matchup/ShareTable.vue'
import WorkResult from '../matchup/WorkResult.vue'

const { battle, title } = defineProps<{ battle: BattleQuestion; title: string }>()
const study = useJob(studyJob, () => battle)
const charts = computed(() => (study.result ? battleCharts(study.result, title) : []))
const battles = computed(() =>
  (study.result?.stages.slice(1) ?? []).map(({ name, ended, cleared }, at): ShareRow => ({
    name,
    place: at + 1,
    cells: [formatPercent(cleared, 0, true)],
    share: ended,
    tone: 'loss',
    text: formatPercent(ended, 0, true),
  })),
)
</script>

<template>
  <WorkResult :work="study">
    <ShareTable
      v-if="battles.length > 0"
      title="Where runs end"
      :columns="['Battle', 'Go on', 'End here']"
      :rows="battles"
    />
    <ChartView v-for="chart in charts" :key="chart.title" :chart="chart" :height="320" />
  </WorkResult>
</template>
