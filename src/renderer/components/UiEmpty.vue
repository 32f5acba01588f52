<script setup lang="ts">
import type { Component } from 'vue'
import type { HelpTopic } from '../../ipc/commands/help'
import HelpLink from './HelpLink.vue'

/** `text` says what to do next, and the slot holds the button that does it. */
defineProps<{ title: string; text?: string; icon?: Component; help?: HelpTopic }>()
</script>

<template>
  <div class="empty stack gap-4">
    <span v-if="icon" class="icon"><component :is="icon" :size="20" aria-hidden="true" /></span>
    <strong>{{ title }}</strong>
    <p v-if="text" class="muted">{{ text }}</p>
    <div v-if="$slots.default" class="next row wrap"><slot /></div>
    <HelpLink v-if="help" class="next" :topic="help" />
  </div>
</template>

<style scoped>
.empty {
  flex: 1;
  align-items: center;
  justify-content: safe center;
  padding: 24px;
  text-align: center;
}
.icon {
  display: flex;
  margin-bottom: 8px;
  padding: 10px;
  border-radius: var(--radius-lg);
  background: var(--sunken);
  color: var(--text-muted);
}
p {
  max-width: 380px;
}
.next {
  justify-content: center;
  margin-top: 10px;
}
</style>
