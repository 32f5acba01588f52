<script setup lang="ts">
import { computed } from 'vue'
import { boardOf } from '../../../core/boards/boards'
import { GEAR } from '../../../core/boards/gear/detail'
import { nounsOf } from '../../../core/boards/nouns'
import type { LevelsData } from '../../../core/charts/levels'
import { flagsOf } from '../../../core/levels/flags'
import { isTiered } from '../../../core/project/lists'
import type { Labelled } from '../../../core/project/rows'
import { knownNames } from '../../../core/project/vocabulary'
import type { Cell } from '../../../core/boards/cell'
import { canLead } from '../../../core/lead-measures'
import { isShare, measureInfo, type Measure } from '../../../core/measures'
import { ranksBySpeed } from '../../../core/merit'
import { measureName } from '../../../core/wording/figures'
import { CELL_MEASURE_CHOICES, measureChoices } from '../../components/measures'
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

/** One line for the mean of every matchup. */
const WHOLE = 'whole'
type WornArmor = 'best' | 'average' | 'worst'
const ARMORS: readonly Choice<WornArmor>[] = [
  { value: 'best', label: 'Best armor' },
  { value: 'average', label: 'Average armor' },
  { value: 'worst', label: 'Worst armor' },
]

const [project, view] = [useProject(), useView()]
const board = computed(() => boardOf(view.board))
const isOfGear = computed(() => view.board === GEAR)
const kinds = computed((): Choice<string>[] => [
  { value: board.value.rows, label: nounsOf(board.value.rows).One },
  ...(isOfGear.value ? [{ value: 'weaponClasses', label: 'Weapon class' }] : []),
  ...(board.value.columns === board.value.rows
    ? []
    : [{ value: board.value.columns, label: nounsOf(board.value.columns).One }]),
  ...(isOfGear.value ? [] : [{ value: WHOLE, label: 'Game' }]),
])
const classes = computed((): Labelled[] =>
  knownNames(project.document, 'weaponClasses').map((id) => ({
    id,
    name: project.nameOf('weaponClasses', id),
  })),
)
/** Where each row is in one tier only, it is the classes, or else the game, that last across levels. */
const kind = useChoice(
  'levels.win.kind',
  () => kinds.value,
  () => {
    const { rows } = board.value
    const lasting = !isTiered(rows) || [...project.rows(rows).values()].some(({ tier }) => tier === 'all')
    if (!isOfGear.value) return lasting ? rows : WHOLE
    return lasting || classes.value.length === 0 ? rows : 'weaponClasses'
  },
)
const byEnemy = computed(() => kind.value === board.value.columns && kind.value !== board.value.rows)
const opposing = computed(() => board.value[byEnemy.value ? 'rows' : 'columns'])
const opponents = computed(() => opponentsIn(opposing.value))
const opponent = useChoice('levels.win.opponent', () => opponents.value)
const lead = useGameLead()
/** A sweep of battles holds every measure. */
const measures = computed(() => (isOfGear.value ? CELL_MEASURE_CHOICES : measureChoices(view.board)))
const measure = useChoice<Measure>(
  'levels.win.measure',
  () => measures.value,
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
  () =>
    kind.value === 'weaponClasses'
      ? classes.value
      : kind.value === WHOLE
        ? [{ id: WHOLE, name: `All ${nounsOf(board.value.rows).many}` }]
        : rowsIn(kind.value),
)

function groupOf({ row, column }: Cell): string | null {
  if (opponent.value && opponent.value !== (byEnemy.value ? row : column)) return null
  if (kind.value === 'weaponClasses') return project.rows('weapons').get(row)?.class ?? null
  return kind.value === WHOLE ? WHOLE : byEnemy.value ? column : row
}

const { data, pending } = useWinRates(() => ({
  groups: lines.shown.value,
  measure: measure.value,
  board: view.board,
  variant: isOfGear.value ? { kind: armor.value } : undefined,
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
    ? project.nameOf(opposing.value, opponent.value)
    : `${opponents.value[0].label.toLowerCase()}, averaged`
  return (
    data.value && {
      ...data.value,
      title: `${measureInfo(measure.value).label} by level`,
      subtitle: `${isOfGear.value ? `In the ${armor.value} armor` : 'With the written tactics'}, ${byEnemy.value ? 'with' : 'against'} ${foes}${ranksBySpeed(measure.value) ? '. A gap is mostly not won' : ''}`,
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
    <UiSelect v-model="measure" label="Measure" :options="measures" />
    <UiSelect v-model="kind" label="A line for each" show-label :options="kinds" />
    <LinePicker :lines />
    <UiSelect v-model="opponent" :label="byEnemy ? 'With' : 'Against'" show-label :options="opponents" />
    <UiSelect v-if="isOfGear" v-model="armor" label="Armor" :options="ARMORS" :disabled="!canLead(measure)" />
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
        A spike is a {{ measureInfo(measure).better === 'higher' ? 'fall' : 'rise' }} of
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
