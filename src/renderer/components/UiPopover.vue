<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { scrollToFocus } from './focus'

const { align = 'start', width = 260 } = defineProps<{
  label: string
  align?: 'start' | 'end'
  width?: number
}>()
const open = defineModel<boolean>('open', { default: false })
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent
        class="floating"
        :align="align"
        :side-offset="6"
        :collision-padding="8"
        sticky="always"
        prioritize-position
        :aria-label="label"
      >
        <div class="content stack" :style="{ width: `${width}px` }" @focusin="scrollToFocus"><slot /></div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style scoped>
.content {
  gap: 10px;
  max-height: var(--reka-popper-available-height);
  padding: 12px;
  scroll-padding-block: 32px 12px;
  overflow-y: auto;
}
</style>
