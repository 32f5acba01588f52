<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useDialogOpen } from '../../stores/dialogs'
import { useProject } from '../../stores/project'

const FamilyDialog = defineAsyncComponent(() => import('./FamilyDialog.vue'))
const open = useDialogOpen('family')
useProject().onSwitch(() => (open.value = false))
</script>

<template>
  <FamilyDialog v-if="open" @close="open = false" />
</template>
