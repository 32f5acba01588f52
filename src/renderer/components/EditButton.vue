<script setup lang="ts">
import { useProject } from '../stores/project'
import UiButton from './UiButton.vue'

/** A button that changes the project, and so is disabled while that is read-only. */
defineProps<{ disabled?: boolean }>()
const project = useProject()
</script>

<template>
  <UiButton :disabled="disabled || project.readOnly">
    <template v-if="$slots.default" #default><slot /></template>
  </UiButton>
</template>
