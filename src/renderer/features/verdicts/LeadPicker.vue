<script setup lang="ts">
import { leadNote } from '../../../core/boards/sentences'
import type { Verdicts } from '../../../core/boards/verdicts'
import { LEAD_MEASURES, type LeadSetting } from '../../../core/lead-measures'
import { automaticOr } from '../../components/measures'
import UiSelect from '../../components/UiSelect.vue'
import { useProject } from '../../stores/project'
import { setField } from '../data/fields/form-edits'

defineProps<{ verdicts: Verdicts }>()
const project = useProject()

function choose(setting: LeadSetting): void {
  void setField(
    'Change what the verdicts go by',
    ['verdicts', 'measure'],
    setting === 'auto' ? undefined : setting,
  )
}
</script>

<template>
  <div class="row">
    <UiSelect
      label="Judge by"
      show-label
      :options="automaticOr(LEAD_MEASURES)"
      :disabled="project.readOnly"
      :model-value="verdicts.thresholds.measure"
      @update:model-value="choose"
    />
  </div>
  <p v-if="verdicts.thresholds.measure === 'auto'" class="muted small">{{ leadNote(verdicts) }}</p>
</template>
