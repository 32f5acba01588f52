<script setup lang="ts">
import { X } from '@lucide/vue'
import UiButton from '../../../components/UiButton.vue'
import { useProject } from '../../../stores/project'

/** Takes a part out of a form. `what` ends its name: "Remove level 2". */
defineProps<{ what: string }>()
const project = useProject()
</script>

<template>
  <UiButton small :icon="X" :label="`Remove ${what}`" :disabled="project.readOnly" />
</template>
