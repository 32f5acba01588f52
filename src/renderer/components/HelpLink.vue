<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { call } from '../../ipc/client'
import { openHelp, type HelpTopic } from '../../ipc/commands/help'

defineProps<{ topic: HelpTopic }>()
</script>

<template>
  <button type="button" class="link row gap-4" @click="call(openHelp, topic)">
    <BookOpen :size="13" aria-hidden="true" />
    <slot>How this works</slot>
  </button>
</template>
