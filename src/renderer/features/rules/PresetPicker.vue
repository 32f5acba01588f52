<script setup lang="ts">
import { computed } from 'vue'
import { hasOwnShot, rulesWithPreset } from '../../../core/rules-editing/rule-sets'
import { PRESET_NAMES, presetOf, PRESETS, type PresetName } from '../../../core/project/presets'
import UiSelect from '../../components/UiSelect.vue'
import FieldProblems from '../data/fields/FieldProblems.vue'
import { useProject } from '../../stores/project'
import { useToasts } from '../../stores/toasts'
import { useLab } from './store'

const OPTIONS = PRESET_NAMES.map((value) => ({ value, label: PRESETS[value].title }))

const [lab, project, toasts] = [useLab(), useProject(), useToasts()]
const preset = computed(() => presetOf(project.document))

async function startFrom(name: PresetName): Promise<void> {
  const { title } = PRESETS[name]
  const replaces = hasOwnShot(project.document)
  const done = await lab.edit(`Start from ${title}`, (doc) => [
    { op: 'set', path: ['rules'], value: rulesWithPreset(doc, name) },
  ])
  if (done && replaces) toasts.say(`${title} replaced your own formulas for a shot. Undo brings them back.`)
}
</script>

<template>
  <div class="toolbar" :title="preset.description">
    <UiSelect
      show-label
      label="Start from"
      :options="OPTIONS"
      :disabled="project.readOnly"
      :model-value="preset.name"
      @update:model-value="startFrom"
    />
    <FieldProblems :path="['rules', 'preset']" />
  </div>
</template>
