<script setup lang="ts">
import { leadNote } from '../../../core/boards/sentences'
import type { Verdicts } from '../../../core/boards/verdicts'
import { LEAD_SETTINGS, type LeadSetting } from '../../../core/lead-measures'
import { measureInfo } from '../../../core/measures'
import UiSelect from '../../components/UiSelect.vue'
import { useProject } from '../../stores/project'
import { setField } from '../data/fields/form-edits'

const OPTIONS = LEAD_SETTINGS.map((value) => ({
  value,
  label: value === 'auto' ? 'Automatic' : measureInfo(value).label,
}))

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
      :options="OPTIONS"
      :disabled="project.readOnly"
      :model-value="verdicts.thresholds.measure"
      @update:model-value="choose"
    />
  </div>
  <p v-if="verdicts.thresholds.measure === 'auto'" class="muted small">{{ leadNote(verdicts) }}</p>
</template>
