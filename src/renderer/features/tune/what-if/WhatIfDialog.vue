<script setup lang="ts">
import type { Scope } from '../../../../core/tune/what-if/scope'
import { measureChoices } from '../../../components/measures'
import UiDialog from '../../../components/UiDialog.vue'
import UiSegmented from '../../../components/UiSegmented.vue'
import UiSelect from '../../../components/UiSelect.vue'
import { sideChoices, sideLabel, sideNoun, tierChoices, type Side } from '../choices'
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
  const kept = (side: Side): string | null =>
    sideChoices(next, side).some(({ value }) => value === next[side]) ? next[side] : null
  scope.value = { ...next, row: kept('row'), column: kept('column') }
}
</script>

<template>
  <UiDialog :open="true" title="What if" undoable :width="1120" :height="820" @update:open="emit('close')">
    <div class="scope row">
      <UiSegmented v-model="whatIf.tab" label="View" :options="TABS" />
      <span class="grow" />
      <UiSelect
        label="Measure"
        :options="measureChoices(scope.board)"
        :model-value="scope.measure"
        @update:model-value="change({ measure: $event })"
      />
      <template v-for="side in ['row', 'column'] as const" :key="side">
        <span v-if="side === 'column'" class="muted">against</span>
        <UiSelect
          :label="sideLabel(scope.board, side)"
          :options="[
            { value: null, label: `Every ${sideNoun(scope.board, side)}` },
            ...sideChoices(scope, side),
          ]"
          :model-value="scope[side]"
          @update:model-value="change({ [side]: $event })"
        />
      </template>
      <UiSelect
        v-if="tierChoices(scope.board).length > 1"
        label="Tier"
        :options="tierChoices(scope.board)"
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
