<script setup lang="ts">
import { GitCompareArrows } from '@lucide/vue'
import { computed } from 'vue'
import { entryNames } from '../../../core/rules-editing/entries'
import { effectiveRules, PRESET_NAMES, PRESETS } from '../../../core/project/presets'
import { WORKING } from '../../../ipc/schemas'
import { useCompare } from '../compare/store'
import type { Choice } from '../../components/types'
import UiButton from '../../components/UiButton.vue'
import UiNumberField from '../../components/UiNumberField.vue'
import UiPopover from '../../components/UiPopover.vue'
import UiSelect from '../../components/UiSelect.vue'
import ConstantControl from './ConstantControl.vue'
import { useLab, type RivalChoice } from './store'
import { OWN_LABEL } from './study'

const RIVALS: readonly Choice<RivalChoice>[] = [
  { value: 'none', label: 'No other rules' },
  { value: 'baseline', label: 'Baseline’s rules' },
  ...PRESET_NAMES.map((value) => ({ value, label: PRESETS[value].title })),
]

const [lab, compare] = [useLab(), useCompare()]
const constants = computed(() =>
  lab.rival ? entryNames(effectiveRules(lab.rival.document), 'constants') : [],
)

function set(name: string, value: number): void {
  lab.rivalConstants = new Map(lab.rivalConstants).set(name, value)
}

function compareGames(): void {
  if (!lab.rival) return
  const { changes, label } = lab.rival
  compare.open({ kind: 'working', changes }, WORKING, { before: label, after: OWN_LABEL })
}
</script>

<template>
  <div class="row">
    <UiSelect v-model="lab.rivalChoice" show-label label="Overlay" :options="RIVALS" />
    <template v-if="lab.rival">
      <UiPopover v-if="constants.length > 0" label="Overlaid constants" :width="360">
        <template #trigger><UiButton>Its constants</UiButton></template>
        <div class="constants">
          <template v-for="name in constants" :key="name">
            <span class="mono truncate" :title="name">{{ name }}</span>
            <ConstantControl
              v-slot="{ value }"
              :document="lab.rival.document"
              :name
              :label="`Overlaid ${name}`"
              @drag="set(name, $event)"
              @commit="set(name, $event)"
            >
              <UiNumberField
                v-if="typeof value === 'number'"
                :label="`Overlaid constant ${name}`"
                :model-value="value"
                @update:model-value="set(name, $event)"
              />
              <span v-else class="mono">{{ value }}</span>
            </ConstantControl>
          </template>
        </div>
      </UiPopover>
      <UiButton :icon="GitCompareArrows" @click="compareGames">Compare the whole game</UiButton>
    </template>
  </div>
</template>

<style scoped>
.constants {
  display: grid;
  grid-template-columns: 104px minmax(0, 1fr);
  align-items: center;
  gap: 4px 8px;
}
</style>
