<script setup lang="ts">
import type { Scope } from '../../../../core/tune/what-if/scope'
import { MEASURE_CHOICES } from '../../../components/measures'
import UiDialog from '../../../components/UiDialog.vue'
import UiSegmented from '../../../components/UiSegmented.vue'
import UiSelect from '../../../components/UiSelect.vue'
import { fighterChoices, tierChoices } from '../choices'
import NumberRanking from './NumberRanking.vue'
import { useWhatIf } from './store'
import WhatIfPlot from './WhatIfPlot.vue'

const TABS = [
  { value: 'plot', label: 'Plot' },
  { value: 'ranking', label: 'Which numbers matter' },
] as const

const scope = defineModel<Scope>({ required: true })
const emit = defineEmits<{ close: [] }>()
const whatIf = useWhatIf()

function change(fields: Partial<Scope>): void {
  const next = { ...scope.value, ...fields }
  const kept = (list: 'weapons' | 'enemies', id: string | null): string | null =>
    fighterChoices(next.tier, list).some(({ value }) => value === id) ? id : null
  scope.value = { ...next, weapon: kept('weapons', next.weapon), enemy: kept('enemies', next.enemy) }
}
</script>

<template>
  <UiDialog :open="true" title="What if" undoable :width="1120" :height="820" @update:open="emit('close')">
    <div class="scope row">
      <UiSegmented v-model="whatIf.tab" label="View" :options="TABS" />
      <span class="grow" />
      <UiSelect
        label="Measure"
        :options="MEASURE_CHOICES"
        :model-value="scope.measure"
        @update:model-value="change({ measure: $event })"
      />
      <UiSelect
        label="Weapon"
        :options="[{ value: null, label: 'Every weapon' }, ...fighterChoices(scope.tier, 'weapons')]"
        :model-value="scope.weapon"
        @update:model-value="change({ weapon: $event })"
      />
      <span class="muted">against</span>
      <UiSelect
        label="Enemy"
        :options="[{ value: null, label: 'Every enemy' }, ...fighterChoices(scope.tier, 'enemies')]"
        :model-value="scope.enemy"
        @update:model-value="change({ enemy: $event })"
      />
      <UiSelect
        v-if="tierChoices().length > 1"
        label="Tier"
        :options="tierChoices()"
        :model-value="scope.tier"
        @update:model-value="change({ tier: $event })"
      />
    </div>
    <WhatIfPlot v-if="whatIf.tab === 'plot'" :scope @close="emit('close')" />
    <NumberRanking v-else :scope />
  </UiDialog>
</template>

<style scoped>
.scope {
  flex-wrap: wrap;
  padding-bottom: 10px;
  border-bottom: 1px solid var(--border);
}
</style>
