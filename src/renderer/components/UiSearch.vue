<script setup lang="ts">
import { Search } from '@lucide/vue'

defineProps<{ label: string; placeholder?: string }>()
const model = defineModel<string>({ required: true })
</script>

<template>
  <span class="search">
    <Search :size="13" aria-hidden="true" />
    <input
      v-model="model"
      class="input"
      type="search"
      spellcheck="false"
      :aria-label="label"
      :placeholder="placeholder ?? 'Search'"
    />
  </span>
</template>

<style scoped>
.search {
  position: relative;
  display: inline-flex;
  align-items: center;
  width: 160px;
}
svg {
  position: absolute;
  left: 8px;
  color: var(--text-muted);
  pointer-events: none;
}
input {
  width: 100%;
  padding-left: 26px;
}
</style>
