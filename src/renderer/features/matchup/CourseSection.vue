<script setup lang="ts">
import { computed } from 'vue'
import { endingsChart, healthLeftChart } from '../../../core/charts/chances'
import { formatFigure, formatLength } from '../../../core/wording/figures'
import { measureInfo, type DuelMeasure } from '../../../core/measures'
import { reportedFigure, type DuelReport, type Matchup } from '../../../core/combat/options'
import { duelJob } from '../../../ipc/jobs/project'
import { courseJob } from '../../../ipc/jobs/why'
import ChartView from '../../components/ChartView.vue'
import { useJob } from '../../composables/job'
import WorkResult from './WorkResult.vue'

const MEASURES = ['turnsToWin', 'meanTurns', 'turnsToKill', 'turnsToDie', 'healthLeft'] as const

const { matchup, title } = defineProps<{ matchup: Matchup; title: string }>()
const course = useJob(courseJob, () => ({ matchup }), { background: true })
const duel = useJob(duelJob, () => ({ matchup }), { background: true })
const charts = computed(() => {
  const bars = course.result
  if (!bars) return []
  const isEverWon = bars.healthLeft.some((chance) => chance > 0)
  return [endingsChart(bars, title), ...(isEverWon ? [healthLeftChart(bars, title)] : [])]
})

function figuresOf(report: DuelReport): string[][] {
  const text = (measure: DuelMeasure): string => {
    const figure = reportedFigure(report, measure)
    if (!figure) return '–'
    return figure.atLeast ? formatLength(figure) : formatFigure(measure, figure)
  }
  return [
    ['Win', text('win')],
    ['Loss', text('loss')],
    ['Draw', text('draw')],
    ...MEASURES.map((measure) => [measureInfo(measure).label, text(measure)]),
  ]
}
</script>

<template>
  <div class="course stack">
    <WorkResult v-slot="{ result }" :work="duel">
      <dl class="measures">
        <div v-for="[label, text] in figuresOf(result)" :key="label" :data-figure="label">
          <dt class="muted small">{{ label }}</dt>
          <dd class="number">{{ text }}</dd>
        </div>
      </dl>
      <p v-for="warning in result.warnings" :key="warning" class="muted small">{{ warning }}</p>
    </WorkResult>
    <WorkResult :work="course">
      <ChartView v-for="chart in charts" :key="chart.title" :chart="chart" :height="190" />
    </WorkResult>
  </div>
</template>

<style scoped>
.course {
  gap: 14px;
}
.measures {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(70px, 1fr));
  gap: 6px 8px;
}
.measures > :nth-child(4) {
  grid-column: 1;
}
dd {
  font-weight: 600;
}
</style>
