<script setup lang="ts">
import { AXES, nounsOn, type Axis } from '../../../../core/compare/axes'
import type { Scope } from '../../../../core/tune/what-if/scope'
import { measureChoices } from '../../../components/measures'
import UiDialog from '../../../components/UiDialog.vue'
import UiSegmented from '../../../components/UiSegmented.vue'
import UiSelect from '../../../components/UiSelect.vue'
import { fieldModels } from '../../../composables/field-models'
import { sideChoices, tierChoices } from '../choices'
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
  const kept = (side: Axis): string | null =>
    sideChoices(next, side).some(({ value }) => value === next[side]) ? next[side] : null
  scope.value = { ...next, row: kept('row'), column: kept('column') }
}
const chosen = fieldModels(() => scope.value, change)
</script>

<template>
  <UiDialog title="What if" undoable :width="1120" :height="820" @close="emit('close')">
    <div class="scope row wrap line-below">
      <UiSegmented v-model="whatIf.tab" label="View" :options="TABS" />
      <span class="grow" />
      <UiSelect v-model="chosen.measure" label="Measure" :options="measureChoices(scope.board)" />
      <template v-for="side in AXES" :key="side">
        <span v-if="side === 'column'" class="muted">against</span>
        <UiSelect
          v-model="chosen[side]"
          :label="nounsOn(scope.board, side).One"
          :options="[
            { value: null, label: `Every ${nounsOn(scope.board, side).one}` },
            ...sideChoices(scope, side),
          ]"
        />
      </template>
      <UiSelect
        v-if="tierChoices(scope.board).length > 1"
        v-model="chosen.tier"
        label="Tier"
        :options="tierChoices(scope.board)"
      />
    </div>
    <WhatIfPlot v-if="whatIf.tab === 'plot'" :scope @close="emit('close')" />
    <NumberRanking v-else :scope />
  </UiDialog>
</template>

<style scoped>
.scope {
  padding-bottom: 10px;
}
</style>
