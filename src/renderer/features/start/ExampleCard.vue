<script setup lang="ts">
import { ArrowRight, RotateCcw } from '@lucide/vue'
import { call } from '../../../ipc/client'
import type { ExampleInfo } from '../../../ipc/commands/app'
import { openExample } from '../../../ipc/commands/project'
import UiBadge from '../../components/UiBadge.vue'
import UiButton from '../../components/UiButton.vue'

defineProps<{ example: ExampleInfo; first: boolean }>()
</script>

<template>
  <div class="example">
    <button type="button" class="card open stack gap-4" @click="call(openExample, { name: example.name })">
      <span class="row">
        <strong>{{ example.title }}</strong>
        <UiBadge v-if="first" tone="accent">Start here</UiBadge>
        <ArrowRight class="arrow" :size="15" aria-hidden="true" />
      </span>
      <span class="muted">{{ example.description }}</span>
    </button>
    <UiButton
      class="fresh"
      :icon="RotateCcw"
      label="Start from a fresh copy"
      @click="call(openExample, { name: example.name, fresh: true })"
    />
  </div>
</template>

<style scoped>
.example {
  position: relative;
}
.open {
  width: 100%;
  padding: 14px 16px;
}
.open:hover {
  border-color: var(--accent);
}
.arrow {
  margin-left: auto;
  color: var(--text-muted);
}
.fresh {
  position: absolute;
  top: 10px;
  right: 40px;
}
.example:not(:hover, :focus-within) .fresh {
  opacity: 0;
}
</style>
