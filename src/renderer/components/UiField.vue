<script setup lang="ts">
defineProps<{ label: string; help?: string; error?: string }>()
</script>

<template>
  <div class="stack gap-4">
    <label class="stack gap-4">
      <span class="eyebrow">{{ label }}</span>
      <slot />
    </label>
    <p v-if="error" class="danger small" role="alert">{{ error }}</p>
    <p v-else-if="help" class="muted small">{{ help }}</p>
  </div>
</template>
