<script setup lang="ts">
import { GEAR } from '../../../core/boards/gear/detail'
import UiSelect from '../../components/UiSelect.vue'
import { useView } from '../../stores/view'
import { sideChoices } from '../tune/choices'
import { useLab } from './store'

const [lab, view] = [useLab(), useView()]
</script>

<template>
  <div v-if="lab.matchup" class="row">
    <UiSelect
      label="Weapon"
      :options="sideChoices({ board: GEAR, tier: view.tier }, 'row')"
      :model-value="lab.matchup.weapon"
      @update:model-value="lab.picked = { ...lab.picked, row: $event }"
    />
    <span class="muted small">against</span>
    <UiSelect
      label="Enemy"
      :options="sideChoices({ board: GEAR, tier: view.tier }, 'column')"
      :model-value="lab.matchup.enemy"
      @update:model-value="lab.picked = { ...lab.picked, column: $event }"
    />
  </div>
</template>
