<script setup lang="ts">
import { Info, TriangleAlert } from '@lucide/vue'

const { tone = 'accent' } = defineProps<{ tone?: 'accent' | 'warning' | 'danger' }>()
</script>

<template>
  <div
    class="notice row"
    :role="tone === 'danger' ? 'alert' : 'status'"
    :style="{ background: `var(--${tone}-soft)` }"
  >
    <component
      :is="tone === 'accent' ? Info : TriangleAlert"
      :size="15"
      :style="{ color: `var(--${tone})` }"
      aria-hidden="true"
    />
    <div class="message"><slot /></div>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.notice {
  flex: none;
  flex-wrap: wrap;
  padding: 7px 12px;
}
.message {
  flex: 1 1 160px;
  overflow-wrap: anywhere;
}
</style>
