<script setup lang="ts">
import { Info, TriangleAlert } from '@lucide/vue'

const { tone = 'accent' } = defineProps<{ tone?: 'accent' | 'warning' | 'danger' }>()
</script>

<template>
  <div
    class="notice row rigid wrap"
    :role="tone === 'danger' ? 'alert' : 'status'"
    :style="{ background: `var(--${tone}-soft)` }"
  >
    <component
      :is="tone === 'accent' ? Info : TriangleAlert"
      :size="15"
      :style="{ color: `var(--${tone})` }"
      aria-hidden="true"
    />
    <div class="message breaks"><slot /></div>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.notice {
  padding: 7px 12px;
}
.message {
  flex: 1 1 160px;
}
</style>
