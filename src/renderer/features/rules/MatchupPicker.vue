<script setup lang="ts">
import type { Choice } from '../../components/types'
import UiSelect from '../../components/UiSelect.vue'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import { useLab } from './store'

const [lab, project, view] = [useLab(), useProject(), useView()]

function choices(list: 'weapons' | 'enemies'): Choice<string>[] {
  return (view.tierPlan?.[list] ?? []).map((value) => ({ value, label: project.nameOf(list, value) }))
}
</script>

<template>
  <div v-if="lab.matchup" class="row">
    <UiSelect
      label="Weapon"
      :options="choices('weapons')"
      :model-value="lab.matchup.weapon"
      @update:model-value="lab.picked = { ...lab.picked, weapon: $event }"
    />
    <span class="muted small">against</span>
    <UiSelect
      label="Enemy"
      :options="choices('enemies')"
      :model-value="lab.matchup.enemy"
      @update:model-value="lab.picked = { ...lab.picked, enemy: $event }"
    />
  </div>
</template>
