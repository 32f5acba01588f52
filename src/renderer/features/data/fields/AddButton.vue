<script setup lang="ts">
import { Plus } from '@lucide/vue'
import EditButton from '../../../components/EditButton.vue'
</script>

<template>
  <EditButton small :icon="Plus"><slot /></EditButton>
</template>
