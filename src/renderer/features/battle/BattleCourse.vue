<script setup lang="ts">
import { computed } from 'vue'
import { battleCharts } from '../../../core/charts/battle'
import { studyJob, type BattleQuestion } from '../../../ipc/jobs/battle'
import ChartView from '../../components/ChartView.vue'
import { useJob } from '../../composables/job'
import WorkResult from '../matchup/WorkResult.vue'

const { battle, title } = defineProps<{ battle: BattleQuestion; title: string }>()
const study = useJob(studyJob, () => battle)
const charts = computed(() => (study.result ? battleCharts(study.result, title) : []))
</script>

<template>
  <WorkResult :work="study">
    <ChartView v-for="chart in charts" :key="chart.title" :chart="chart" :height="260" />
  </WorkResult>
</template>
