<script setup lang="ts">
/** A share drawn as a bar in the text's colour. `from` is where it starts, as a share too. */
const { from = 0 } = defineProps<{ share: number; from?: number; height: number; rounded?: boolean }>()
</script>

<template>
  <span class="track" :class="{ rounded }" :style="{ height: `${height}px` }">
    <span :style="{ marginLeft: `${100 * from}%`, width: `${100 * share}%` }" />
  </span>
</template>

<style scoped>
.track {
  display: flex;
  background: var(--track, var(--border));
}
.track > span {
  background: currentcolor;
}
.rounded,
.rounded > span {
  border-radius: 3px;
}
</style>
