<script setup lang="ts">
import { computed } from 'vue'
import type { LevelsData } from '../../../core/charts/levels'
import type { HitMeasure } from '../../../core/levels/lines'
import { hitsJob } from '../../../ipc/jobs/levels'
import type { Choice } from '../../components/types'
import UiSegmented from '../../components/UiSegmented.vue'
import UiSelect from '../../components/UiSelect.vue'
import { useJob } from '../../composables/job'
import { useProject } from '../../stores/project'
import { useRemembered } from '../../stores/ui-state'
import { opponentsIn, rowsIn, useChoice, useLines } from './choices'
import LevelsChart from './LevelsChart.vue'
import LinePicker from './LinePicker.vue'

type Attackers = 'weapons' | 'enemies'

const ATTACKERS: readonly Choice<Attackers>[] = [
  { value: 'weapons', label: 'The player attacks' },
  { value: 'enemies', label: 'Enemies attack' },
]
const WORDING: Readonly<Record<HitMeasure, Pick<LevelsData, 'title' | 'subtitle' | 'quantity' | 'unit'>>> = {
  stopped: {
    title: 'Damage that armor stops',
    subtitle: 'The usual attack, with and without armor and resistance',
    quantity: 'Share of damage stopped',
    unit: 'share',
  },
  hitsToKill: {
    title: 'Hits to kill',
    subtitle: 'Health ÷ the mean damage of a usual attack that lands',
    quantity: 'Hits',
    unit: 'number',
  },
}

const { measure } = defineProps<{ measure: HitMeasure }>()
const project = useProject()
const attackers = useRemembered<Attackers>('levels.hits.attackers', 'weapons')
const byPlayer = computed(() => attackers.value === 'weapons')
const lines = useLines(
  () => attackers.value,
  () => rowsIn(attackers.value),
)
const opponents = computed(() => opponentsIn(byPlayer.value ? 'enemies' : 'weapons'))
const opponent = useChoice('levels.hits.opponent', () => opponents.value)

const work = useJob(hitsJob, () => ({
  measure,
  attackers: attackers.value,
  ids: lines.shown.value.map(({ id }) => id),
  opponent: opponent.value || null,
}))
const chart = computed((): LevelsData | null => {
  const enemy = opponent.value ? project.nameOf('enemies', opponent.value) : 'all enemies, averaged'
  const target = byPlayer.value ? enemy : 'a player in the highest-rated armor'
  const wording = WORDING[measure]
  return work.result && { ...work.result, ...wording, subtitle: `${wording.subtitle}, against ${target}` }
})
</script>

<template>
  <div class="toolbar">
    <UiSegmented v-model="attackers" label="Attacker" :options="ATTACKERS" />
    <LinePicker :lines />
    <UiSelect
      v-model="opponent"
      :label="byPlayer ? 'Against' : 'The player holds'"
      show-label
      :options="opponents"
    />
  </div>
  <LevelsChart class="padded" :data="chart" :pending="work.pending" :error="work.error" />
</template>
