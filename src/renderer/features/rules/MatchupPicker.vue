<script setup lang="ts">
import { GEAR } from '../../../core/boards/gear/detail'
import type { Axis } from '../../../core/compare/axes'
import type { Choice } from '../../components/types'
import UiSelect from '../../components/UiSelect.vue'
import { fieldModels } from '../../composables/field-models'
import { useView } from '../../stores/view'
import { sideChoices } from '../tune/choices'
import { useLab } from './store'

const [lab, view] = [useLab(), useView()]
const cell = fieldModels(
  () => ({ row: lab.matchup?.weapon, column: lab.matchup?.enemy }),
  (side) => (lab.picked = { ...lab.picked, ...side }),
)
const choicesOn = (side: Axis): Choice<string>[] => sideChoices({ board: GEAR, tier: view.tier }, side)
</script>

<template>
  <div v-if="lab.matchup" class="row">
    <UiSelect v-model="cell.row" label="Weapon" :options="choicesOn('row')" />
    <span class="muted small">against</span>
    <UiSelect v-model="cell.column" label="Enemy" :options="choicesOn('column')" />
  </div>
</template>
