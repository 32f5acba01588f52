<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import type { MenuEntry } from './types'

/** The slot holds the button that opens it. */
defineProps<{ entries: readonly MenuEntry[] }>()
const open = defineModel<boolean>('open', { default: false })
const emit = defineEmits<{ closed: [event: Event] }>()
</script>

<template>
  <DropdownMenuRoot v-model:open="open" :modal="false">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="floating menu"
        align="start"
        :side-offset="4"
        :collision-padding="8"
        @close-auto-focus="emit('closed', $event)"
      >
        <DropdownMenuItem
          v-for="entry in entries"
          :key="entry.label"
          class="menu-item"
          :disabled="entry.disabled"
          @select="entry.run()"
        >
          <component :is="entry.icon" v-if="entry.icon" class="muted" :size="14" aria-hidden="true" />
          {{ entry.label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
