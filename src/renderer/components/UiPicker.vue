<script setup lang="ts" generic="Entry extends Pickable">
import { computed, ref, watch } from 'vue'
import type { Pickable } from './types'
import UiPopover from './UiPopover.vue'
import UiSearch from './UiSearch.vue'

/** A list to search and pick one of. The slot holds the button that opens it; `none` says what to do if nothing fits. */
const { entries } = defineProps<{ label: string; entries: readonly Entry[]; none: string }>()
const emit = defineEmits<{ pick: [entry: Entry] }>()

const MAX_SHOWN = 200
const open = ref(false)
const query = ref('')
/** A match in a name outranks one in a description, as Enter takes the first. */
const found = computed(() => {
  const has = (text: string): boolean => text.toLowerCase().includes(query.value.trim().toLowerCase())
  const named = entries.filter(({ name }) => has(name))
  return [
    ...named,
    ...entries.filter(({ name, group, description = '' }) => !has(name) && has(`${group} ${description}`)),
  ]
})

function pick(entry: Entry | undefined): void {
  if (!entry) return
  open.value = false
  emit('pick', entry)
}

function step(event: KeyboardEvent, by: number): void {
  const stops = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>('input, li button')]
  stops[stops.indexOf(event.target as HTMLElement) + by]?.focus()
}

watch(open, (isOpen) => isOpen && (query.value = ''))
</script>

<template>
  <UiPopover v-model:open="open" :label :width="340">
    <template #trigger><slot /></template>
    <div class="stack" @keydown.down.prevent="step($event, 1)" @keydown.up.prevent="step($event, -1)">
      <UiSearch
        v-model="query"
        :label="`Search ${label.toLowerCase()}`"
        @keydown.enter.prevent="pick(found.at(0))"
      />
      <ul v-if="found.length">
        <li v-for="(entry, index) in found.slice(0, MAX_SHOWN)" :key="`${entry.group} ${entry.id}`">
          <p v-if="entry.group !== found[index - 1]?.group" class="eyebrow">{{ entry.group }}</p>
          <button class="hoverable" @click="pick(entry)">
            <strong>{{ entry.name }}</strong> <span class="muted small">{{ entry.description }}</span>
          </button>
        </li>
      </ul>
      <p v-else class="muted">{{ none }}</p>
      <p v-if="found.length > MAX_SHOWN" class="muted small">
        Type to find the other {{ found.length - MAX_SHOWN }}.
      </p>
    </div>
  </UiPopover>
</template>

<style scoped>
.floating .search {
  width: 100%;
}

ul {
  max-height: min(320px, calc(var(--reka-popper-available-height) - 70px));
  overflow-y: auto;
}

button {
  display: grid;
  width: 100%;
  padding: 5px 8px;
  border-radius: 5px;
}

.eyebrow {
  padding: 6px 8px 2px;
}
</style>
