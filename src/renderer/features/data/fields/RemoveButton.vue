<script setup lang="ts">
import { X } from '@lucide/vue'
import EditButton from '../../../components/EditButton.vue'

/** Takes a part out of a form. `what` ends its name: "Remove level 2". */
defineProps<{ what: string }>()
</script>

<template>
  <EditButton small :icon="X" :label="`Remove ${what}`" />
</template>
