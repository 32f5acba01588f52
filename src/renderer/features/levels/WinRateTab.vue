<script setup lang="ts">
import { computed } from 'vue'
import type { LevelsData } from '../../../core/charts/levels'
import { flagsOf } from '../../../core/levels/flags'
import type { Labelled } from '../../../core/project/rows'
import { knownNames } from '../../../core/project/vocabulary'
import type { Cell } from '../../../core/boards/cell'
import { canLead } from '../../../core/lead-measures'
import { isShare, measureInfo } from '../../../core/measures'
import { measureName } from '../../../core/wording/figures'
import { CELL_MEASURE_CHOICES } from '../../components/measures'
import type { Choice } from '../../components/types'
import UiBadge from '../../components/UiBadge.vue'
import UiNumberField from '../../components/UiNumberField.vue'
import UiSelect from '../../components/UiSelect.vue'
import { useProject } from '../../stores/project'
import { useRemembered } from '../../stores/ui-state'
import { useView } from '../../stores/view'
import { opponentsIn, rowsIn, useChoice, useLines } from './choices'
import LevelsChart from './LevelsChart.vue'
import LinePicker from './LinePicker.vue'
import { useGameLead, useWinRates } from './win-rates'

const KINDS: readonly Choice<string>[] = [
  { value: 'weapons', label: 'Weapon' },
  { value: 'weaponClasses', label: 'Weapon class' },
  { value: 'enemies', label: 'Enemy' },
]
type WornArmor = 'best' | 'average' | 'worst'
const ARMORS: readonly Choice<WornArmor>[] = [
  { value: 'best', label: 'Best armor' },
  { value: 'average', label: 'Average armor' },
  { value: 'worst', label: 'Worst armor' },
]

const [project, view] = [useProject(), useView()]
const classes = computed((): Labelled[] =>
  knownNames(project.document, 'weaponClasses').map((id) => ({
    id,
    name: project.nameOf('weaponClasses', id),
  })),
)
/** Where each weapon is in one tier only, it is the classes that last across levels. */
const kind = useChoice(
  'levels.win.kind',
  () => KINDS,
  () => {
    const lasting = [...project.rows('weapons').values()].some(({ tier }) => tier === 'all')
    return lasting || classes.value.length === 0 ? 'weapons' : 'weaponClasses'
  },
)
const byEnemy = computed(() => kind.value === 'enemies')
const opponents = computed(() => opponentsIn(byEnemy.value ? 'weapons' : 'enemies'))
const opponent = useChoice('levels.win.opponent', () => opponents.value)
const lead = useGameLead()
const measure = useChoice(
  'levels.win.measure',
  () => CELL_MEASURE_CHOICES,
  () => lead.value,
)
const chosenArmor = useRemembered<WornArmor>('levels.win.armor', 'best')
/** A sweep has the other measures for the best armor alone. */
const armor = computed({
  get: () => (canLead(measure.value) ? chosenArmor.value : 'best'),
  set: (value) => (chosenArmor.value = value),
})
const spikePoints = useRemembered('levels.win.spike', 15)
const lines = useLines(
  () => kind.value,
  () => (kind.value === 'weaponClasses' ? classes.value : rowsIn(kind.value)),
)

function groupOf({ row: weapon, column: enemy }: Cell): string | null {
  if (opponent.value && opponent.value !== (byEnemy.value ? weapon : enemy)) return null
  if (kind.value === 'weaponClasses') return project.rows('weapons').get(weapon)?.class ?? null
  return byEnemy.value ? enemy : weapon
}

const { data, pending } = useWinRates(() => ({
  groups: lines.shown.value,
  measure: measure.value,
  variant: { kind: armor.value },
  groupOf,
}))
const flags = computed(() =>
  data.value
    ? flagsOf(
        data.value,
        spikePoints.value / 100,
        byEnemy.value ? 'became easier than' : 'overtook',
        measure.value,
      )
    : [],
)
const chart = computed((): LevelsData | null => {
  const foes = opponent.value
    ? project.nameOf(byEnemy.value ? 'weapons' : 'enemies', opponent.value)
    : `${opponents.value[0].label.toLowerCase()}, averaged`
  return (
    data.value && {
      ...data.value,
      title: `${measureInfo(measure.value).label} by level`,
      subtitle: `In the ${armor.value} armor, ${byEnemy.value ? 'with' : 'against'} ${foes}${isShare(measure.value) ? '' : '. A gap is mostly not won'}`,
      quantity: `Player's ${measureName(measure.value)}`,
      unit: isShare(measure.value) ? 'chance' : 'number',
      flags: flags.value,
    }
  )
})

function showTier(tier: number): void {
  view.tier = tier
  view.screen = 'heatmap'
}
</script>

<template>
  <div class="toolbar">
    <UiSelect v-model="measure" label="Measure" :options="CELL_MEASURE_CHOICES" />
    <UiSelect v-model="kind" label="A line for each" show-label :options="KINDS" />
    <LinePicker :lines />
    <UiSelect v-model="opponent" :label="byEnemy ? 'With' : 'Against'" show-label :options="opponents" />
    <UiSelect v-model="armor" label="Armor" :options="ARMORS" :disabled="!canLead(measure)" />
  </div>
  <div class="body stacking">
    <LevelsChart class="padded" :data="chart" :pending="pending || !data" @pick="showTier" />
    <section
      v-if="isShare(measure)"
      class="details stack padded breaks"
      aria-label="What stands out"
      :aria-busy="pending"
    >
      <h2>What stands out</h2>
      <div class="row muted small">
        A spike is a {{ canLead(measure) ? 'fall' : 'rise' }} of
        <UiNumberField
          v-model="spikePoints"
          class="points"
          label="Least fall of a spike, in points"
          :min="1"
          :max="100"
        />
        points
      </div>
      <ul v-if="data && flags.length > 0" class="stack" :class="{ stale: pending }">
        <li v-for="(flag, index) in flags" :key="index" class="card">
          <p>{{ flag.text }}</p>
          <div class="foot row">
            <UiBadge :tone="flag.kind === 'spike' ? 'loss' : 'neutral'">
              {{ flag.kind === 'spike' ? 'Difficulty spike' : '◇ Overtake' }}
            </UiBadge>
            <button class="link small truncate" @click="showTier(data.steps[flag.to].tier)">
              Open {{ data.steps[flag.to].name }}
            </button>
          </div>
        </li>
      </ul>
      <p v-else-if="!pending" class="muted">No difficulty spike, and no line clearly passes another.</p>
    </section>
  </div>
</template>

<style scoped>
.body {
  display: flex;
  flex: 1;
  min-height: 0;
}
.details {
  flex: 0 0 min(300px, 35%);
}
.points {
  width: 56px;
}
.foot {
  justify-content: space-between;
  margin-top: 6px;
}
@media (width < 900px) {
  .body > :first-child {
    flex: 0 0 var(--least-pane);
  }
}
</style>
