<script setup lang="ts">
import { computed } from 'vue'
import type { Path } from '../../../../core/problem'
import type { Json } from '../../../../core/project/document'
import { fieldAt } from '../../../../core/project/fields'
import UiSwitch from '../../../components/UiSwitch.vue'
import { useProject } from '../../../stores/project'
import FieldProblems from './FieldProblems.vue'
import { setField } from './form-edits'
import { formValue } from './form-value'

/** A switch for the field at `path`, which is stored only while it differs from what would hold without it. */
const { path, label, inherited = undefined } = defineProps<{ path: Path; label: string; inherited?: Json }>()
const project = useProject()
const usual = computed(() => (inherited ?? fieldAt(path)?.default) === true)
</script>

<template>
  <div class="flag" :data-path="JSON.stringify(path)">
    <UiSwitch
      hide-label
      :label
      :model-value="(formValue(path) ?? usual) === true"
      :disabled="project.readOnly"
      @update:model-value="
        setField(`Change ${label.toLowerCase()}`, path, $event === usual ? undefined : $event)
      "
    />
    <FieldProblems :path />
  </div>
</template>

<style scoped>
.flag {
  padding-top: 4px;
}
</style>
