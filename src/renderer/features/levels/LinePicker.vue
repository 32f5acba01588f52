<script setup lang="ts">
import { ListFilter } from '@lucide/vue'
import UiButton from '../../components/UiButton.vue'
import UiPopover from '../../components/UiPopover.vue'
import CheckList from '../charts/CheckList.vue'
import { MAX_LINES, type Lines } from './choices'

const { lines } = defineProps<{ lines: Lines }>()
const { items, leftOut, shown } = lines
</script>

<template>
  <UiPopover label="Lines">
    <template #trigger>
      <UiButton :icon="ListFilter">Lines: {{ shown.length }} of {{ items.length }}</UiButton>
    </template>
    <CheckList v-model="leftOut" label="Lines" :items />
    <p v-if="items.length > MAX_LINES" class="muted small">
      Of more than {{ MAX_LINES }}, an even sample is drawn.
    </p>
  </UiPopover>
</template>
