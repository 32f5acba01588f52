<script setup lang="ts">
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { useDialogOpen } from '../../stores/dialogs'
import type { PaletteEntry } from './entries'
import PaletteSearch from './PaletteSearch.vue'

const open = useDialogOpen('palette')

function choose(entry: PaletteEntry): void {
  open.value = false
  // Once the palette has handed the focus back, so that what the entry opens can take it and keep it.
  requestAnimationFrame(() => setTimeout(() => entry.run()))
}
</script>

<template>
  <DialogRoot v-model:open="open">
    <DialogPortal>
      <DialogOverlay class="scrim" />
      <DialogContent class="palette floating" :aria-describedby="undefined">
        <DialogTitle class="visually-hidden">Command palette</DialogTitle>
        <PaletteSearch @choose="choose" />
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.palette {
  position: fixed;
  top: 14vh;
  left: 50%;
  width: min(580px, 92vw);
  border-radius: 12px;
  translate: -50%;
}
</style>
