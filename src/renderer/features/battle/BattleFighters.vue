<script setup lang="ts">
import { computed } from 'vue'
import type { BattleReport } from '../../../core/combat/play/report'
import type { BattleStudy, FighterStudy } from '../../../core/explain/battle/study'
import { formatCount, formatNumber, formatPercent } from '../../../core/wording/numbers'
import { studyJob, type BattleQuestion } from '../../../ipc/jobs/battle'
import { useJob } from '../../composables/job'
import { useView } from '../../stores/view'
import type { ShareRow } from '../matchup/share-row'
import ShareTable from '../matchup/ShareTable.vue'
import WorkResult from '../matchup/WorkResult.vue'

const COLUMNS = ['Fighter', 'Deals', 'Takes', 'Falls first']

const { battle, report = undefined } = defineProps<{ battle: BattleQuestion; report?: BattleReport }>()
const view = useView()
const study = useJob(studyJob, () => battle)

const amount = (value: number): string => formatNumber(value, value < 10 ? 1 : 0)
const listed = (
  amounts: Iterable<readonly [string, number]>,
  text: (name: string, value: string) => string,
): string => Array.from(amounts, ([name, value]) => text(name, formatNumber(value, 1))).join(', ')
const supplies = computed(() =>
  listed(Object.entries(report?.supplies ?? {}), (name, left) => `${left} ${name}`),
)

function noteOf({ uses, healed, isOurs }: FighterStudy, place: number): string {
  const used = [...uses].filter(([, times]) => times >= 0.05).sort(([, a], [, b]) => b - a)
  const counters = Object.entries((isOurs && report?.fighters[place]?.counters) || {}).filter(
    ([, left]) => left >= 0.05,
  )
  return [
    listed(used, (name, times) => `${name} ×${times}`),
    healed >= 0.05 && `Heals ${amount(healed)}`,
    counters.length > 0 && `Ends with ${listed(counters, (name, left) => `${left} ${name}`)}`,
  ]
    .filter(Boolean)
    .join('. ')
}

function rowsOf({ fighters }: BattleStudy, isOurs: boolean): ShareRow[] {
  return fighters
    .filter((fighter) => fighter.isOurs === isOurs)
    .map((fighter, place) => ({
      name: fighter.name,
      note: noteOf(fighter, place),
      cells: [amount(fighter.dealt), amount(fighter.taken)],
      share: fighter.fallsFirst,
      tone: isOurs ? 'loss' : 'gain',
      text: formatPercent(Math.min(1, fighter.fallsFirst), 0, true),
      pick: () => view.revealRow(fighter.list, fighter.id),
    }))
}
</script>

<template>
  <WorkResult v-slot="{ result }" :work="study">
    <ShareTable title="Ours" :columns="COLUMNS" :rows="rowsOf(result, true)" />
    <p v-if="supplies" class="breaks">Supplies left: {{ supplies }}.</p>
    <ShareTable title="Theirs" :columns="COLUMNS" :rows="rowsOf(result, false)" />
    <p class="muted small">
      Means over
      {{ formatCount(result.samples, result.stages.length > 0 ? 'sampled run' : 'sampled battle') }}. What a
      status takes, such as poison, is counted as taken only.
    </p>
  </WorkResult>
</template>
