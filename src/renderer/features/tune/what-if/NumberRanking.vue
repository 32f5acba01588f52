<script setup lang="ts">
import { computed } from 'vue'
import { sensitivityChart } from '../../../../core/charts/sensitivity'
import type { Scope } from '../../../../core/tune/what-if/scope'
import { rankNumbersJob } from '../../../../ipc/jobs/tune'
import ChartView from '../../../components/ChartView.vue'
import UiEmpty from '../../../components/UiEmpty.vue'
import UiNotice from '../../../components/UiNotice.vue'
import { useJob } from '../../../composables/job'
import { bothSides } from '../choices'
import { nameOf } from '../names'
import { useWhatIf } from './store'

const { scope } = defineProps<{ scope: Scope }>()
const whatIf = useWhatIf()
const hasSubject = computed(() => scope.row !== null || scope.column !== null)
const work = useJob(rankNumbersJob, () => (hasSubject.value ? scope : null))
const chart = computed(() => (work.result?.length ? sensitivityChart(work.result, scope, nameOf) : null))

function plot(position: number): void {
  if (work.result) whatIf.plot(work.result[position].path)
}
</script>

<template>
  <UiEmpty
    v-if="!hasSubject"
    :title="`Choose ${bothSides(scope.board, ', ')} or both`"
    text="Each of their numbers is then tried a step down and a step up."
  />
  <UiNotice v-else-if="work.error" tone="danger">{{ work.error }}</UiNotice>
  <template v-else-if="chart">
    <div class="chart pane"><ChartView :chart :stale="work.pending" @pick="plot($event.dataIndex)" /></div>
    <p class="muted small">Click a bar to plot that number. Numbers with no clear effect are left out.</p>
  </template>
  <UiEmpty v-else-if="work.pending" title="Trying each number…"
    ><progress aria-label="Numbers tried" :value="work.progress ?? 0"
  /></UiEmpty>
  <UiEmpty
    v-else
    title="No single step changes this"
    text="The result may be stuck at 0% or 100%. Try another measure, such as turns to kill."
  />
</template>

<style scoped>
.chart {
  min-height: 440px;
}
</style>
