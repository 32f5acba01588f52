<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed } from 'vue'
import { hasCell } from '../../../core/boards/cell'
import { GEAR } from '../../../core/boards/gear/detail'
import UiEmpty from '../../components/UiEmpty.vue'
import { useResults } from '../../stores/results'
import { useView } from '../../stores/view'
import BattlePanel from '../battle/BattlePanel.vue'
import DuelPanel from './DuelPanel.vue'

const [results, view] = [useResults(), useView()]

const fought = computed(() => {
  const { selected, tierPlan } = view
  const isFought = selected && tierPlan && hasCell(tierPlan, selected)
  // A row that was just given another id is not in the plan yet.
  return isFought || results.behind ? selected : null
})
</script>

<template>
  <UiEmpty
    v-if="!fought"
    :icon="Swords"
    :title="view.selected ? 'This matchup is no longer fought' : 'No matchup chosen'"
    help="why"
    text="Click a cell of the heatmap to see why it comes out as it does."
  />
  <DuelPanel v-else-if="fought.board === GEAR" :fought="fought" />
  <BattlePanel v-else :cell="fought" />
</template>
