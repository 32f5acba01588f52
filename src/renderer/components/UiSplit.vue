<script setup lang="ts">
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui'

const { direction = 'horizontal', size = 50 } = defineProps<{
  /** Under which the position is remembered. */
  name: string
  direction?: 'horizontal' | 'vertical'
  /** The first pane's share to begin with, in percent. It takes all while there is no `second` slot. */
  size?: number
  /** Lays the second pane over the first, where there is no room for both. */
  covered?: boolean
}>()
</script>

<template>
  <SplitterGroup
    class="split"
    :class="{ covered, stacking: $slots.second && !covered }"
    :direction="direction"
    :auto-save-id="name"
  >
    <SplitterPanel :id="`${name}-first`" class="side" :order="1" :inert="covered" :min-size="12">
      <slot name="first" />
    </SplitterPanel>
    <template v-if="$slots.second">
      <SplitterResizeHandle class="handle" aria-label="Resize panes" :aria-valuenow="size" />
      <SplitterPanel :id="`${name}-second`" class="side" :order="2" :min-size="12" :default-size="100 - size">
        <slot name="second" />
      </SplitterPanel>
    </template>
  </SplitterGroup>
</template>

<style scoped>
.split {
  position: relative;
  flex: 1;
  min-height: 0;
}
.side {
  display: flex;
  flex-direction: column;
}
.handle {
  z-index: 5;
  flex: 0 0 1px;
  outline: none;
  background: var(--border);
}
.handle:focus-visible,
.handle[data-state='hover'],
.handle[data-state='drag'] {
  background: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
.covered > .handle {
  display: none;
}
.covered > .handle + .side {
  position: absolute;
  z-index: 4;
  inset: 0;
  background: var(--surface);
}
/* The library sizes the panes with inline styles. */
@media (width < 900px) {
  .split:has(.stacking) {
    flex-direction: column !important;
  }
  .stacking > .side:not(:has(.stacking)) {
    flex: 0 0 var(--least-pane) !important;
    border-bottom: 1px solid var(--border-strong);
  }
  .handle {
    display: none;
  }
}
</style>
