<script setup lang="ts">
import { defineAsyncComponent, watch } from 'vue'
import { useProject } from '../../stores/project'
import { useFamilyDialog } from './store'

const FamilyDialog = defineAsyncComponent(() => import('./FamilyDialog.vue'))
const [project, dialog] = [useProject(), useFamilyDialog()]

watch(
  () => project.session,
  () => (dialog.open = false),
)
</script>

<template>
  <FamilyDialog v-if="dialog.open" @close="dialog.open = false" />
</template>
