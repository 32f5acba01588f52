<script setup lang="ts">
import { computed } from 'vue'
import { AXES, nounsOn } from '../../../../core/compare/axes'
import { isShare } from '../../../../core/measures'
import { unitOf } from '../../../../core/wording/numbers'
import { formatFigure, measureName } from '../../../../core/wording/figures'
import { tidy } from '../../../../core/tune/numbers/knob'
import { cellId, type Cell } from '../../../../core/boards/cell'
import { measureChoices } from '../../../components/measures'
import UiNumberField from '../../../components/UiNumberField.vue'
import UiSegmented from '../../../components/UiSegmented.vue'
import UiSelect from '../../../components/UiSelect.vue'
import { toggled } from '../../../composables/field-models'
import { useResults } from '../../../stores/results'
import { useView } from '../../../stores/view'
import { bothSides, sideChoices, tierChoices } from '../choices'
import GoalStatus from '../goals/GoalStatus.vue'
import { useGoals } from '../goals/store'
import { useTuning } from './store'

const AIMS = [
  { value: 'goals', label: 'The goals' },
  { value: 'target', label: 'One matchup' },
] as const

const [results, view, goals, tuning] = [useResults(), useView(), useGoals(), useTuning()]
const now = computed(() =>
  tuning.matchup ? results.working.results.get(cellId(tuning.matchup))?.measures[tuning.measure] : undefined,
)
/** Shares are typed in percent. */
const unit = computed(() =>
  isShare(tuning.measure)
    ? { text: '%', scale: 100, max: 100 }
    : { text: unitOf(tuning.measure).trim(), scale: 1 },
)

function choose(part: Partial<Cell>): void {
  tuning.chosenMatchup = { ...tuning.matchup, ...part }
}

function setTarget(key: 'value' | 'within', typed: number): void {
  tuning.target = { ...tuning.target, [key]: tidy(typed / unit.value.scale) }
}
</script>

<template>
  <section class="stack" aria-label="Aim">
    <div class="row">
      <h2 class="grow eyebrow">Aim at</h2>
      <UiSegmented v-model="tuning.aim" label="Aim at" :options="AIMS" />
    </div>
    <template v-if="tuning.aim === 'goals'">
      <label v-for="({ goal }, at) in goals.outcomes" :key="goal.id" class="row">
        <input
          type="checkbox"
          :checked="!tuning.ignored.includes(goal.id)"
          @change="tuning.ignored = toggled(tuning.ignored, goal.id)"
        />
        <span class="grow truncate" :title="goals.titleOf(goal.id)">{{ goals.titleOf(goal.id) }}</span>
        <GoalStatus :outcome="goals.outcomes[at]" :class="{ stale: goals.isStale }" />
      </label>
      <p v-if="goals.outcomes.length === 0 && goals.isStale" class="muted">Checking the goals…</p>
      <p v-else-if="goals.outcomes.length === 0" class="muted">
        There are no goals yet.
        <button type="button" class="link" @click="view.screen = 'goals'">Add one</button>
      </p>
    </template>
    <template v-else>
      <div class="row wrap">
        <UiSelect
          v-if="tierChoices(view.board).length > 1"
          label="Tier of the matchup"
          :options="tierChoices(view.board)"
          :model-value="tuning.matchup?.tier ?? view.tier"
          @update:model-value="choose({ tier: $event })"
        />
        <template v-if="tuning.matchup">
          <UiSelect
            v-for="side in AXES"
            :key="side"
            :label="nounsOn(tuning.matchup.board, side).One"
            :options="sideChoices(tuning.matchup, side)"
            :model-value="tuning.matchup[side]"
            @update:model-value="choose({ [side]: $event })"
          />
        </template>
      </div>
      <div v-if="tuning.matchup" class="row wrap">
        <UiSelect v-model="tuning.measure" label="Measure" :options="measureChoices(tuning.matchup.board)" />
        <UiNumberField
          :label="`Target ${measureName(tuning.measure)}`"
          :min="0"
          :max="unit.max"
          :model-value="tidy(tuning.target.value * unit.scale)"
          @update:model-value="setTarget('value', $event)"
        />
        {{ unit.text }}, give or take
        <UiNumberField
          label="Tolerance"
          :min="0"
          :max="unit.max"
          :model-value="tidy(tuning.target.within * unit.scale)"
          @update:model-value="setTarget('within', $event)"
        />
        <span v-if="now !== undefined" class="muted">Now {{ formatFigure(tuning.measure, now) }}</span>
      </div>
      <p v-else class="muted">
        This tier has no matchup. Give it {{ bothSides(view.board) }}, on the Data screen.
      </p>
    </template>
  </section>
</template>

<style scoped>
.wrap > input {
  width: 64px;
}
</style>
