<script setup lang="ts">
defineProps<{ label: string; help?: string; error?: string }>()
</script>

<template>
  <div class="field stack">
    <label class="field stack">
      <span class="eyebrow">{{ label }}</span>
      <slot />
    </label>
    <p v-if="error" class="danger small" role="alert">{{ error }}</p>
    <p v-else-if="help" class="muted small">{{ help }}</p>
  </div>
</template>

<style scoped>
.field {
  gap: 4px;
}
</style>
