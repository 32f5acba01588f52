<script setup lang="ts">
import { Search } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { shortcutText } from '../../shell/shortcuts'
import { actionEntries, itemEntries, type PaletteEntry } from './entries'
import { bestMatches } from './ranking'

const MAX_SHOWN = 60

const emit = defineEmits<{ choose: [entry: PaletteEntry] }>()
const [actions, items] = [actionEntries(), itemEntries()]
const query = ref('')
const active = ref(0)
const list = useTemplateRef<HTMLElement>('list')
const matches = computed(() =>
  bestMatches(query.value.trim() ? [...actions, ...items] : actions, query.value, MAX_SHOWN),
)

watch(query, () => {
  active.value = 0
  list.value?.scrollTo({ top: 0 })
})

function move(by: number): void {
  active.value = (active.value + by + matches.value.length) % Math.max(1, matches.value.length)
  list.value?.children.item(active.value)?.scrollIntoView({ block: 'nearest' })
}
</script>

<template>
  <div class="query row line-below">
    <Search class="muted" :size="16" aria-hidden="true" />
    <input
      v-model="query"
      class="grow"
      role="combobox"
      spellcheck="false"
      placeholder="Find a weapon, an enemy, a screen or a command"
      aria-label="Find anything"
      aria-controls="palette-matches"
      :aria-expanded="matches.length > 0"
      :aria-activedescendant="matches.length > 0 ? `palette-match-${active}` : undefined"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter.prevent="matches[active] && emit('choose', matches[active])"
    />
  </div>
  <ul
    v-show="matches.length > 0"
    id="palette-matches"
    ref="list"
    class="menu"
    role="listbox"
    aria-label="Matches"
  >
    <li
      v-for="(entry, index) in matches"
      :id="`palette-match-${index}`"
      :key="entry.key"
      class="menu-item"
      role="option"
      :aria-selected="index === active"
      :data-highlighted="index === active ? '' : undefined"
      @pointermove="active = index"
      @click="emit('choose', entry)"
    >
      <component :is="entry.icon" class="muted" :size="15" aria-hidden="true" />
      <span class="grow truncate">{{ entry.title }}</span>
      <span v-if="entry.kind" class="muted small">{{ entry.kind }}</span>
      <kbd v-if="entry.shortcut">{{ shortcutText(entry.shortcut) }}</kbd>
    </li>
  </ul>
  <p v-if="matches.length === 0" class="muted padded" role="status">
    Nothing matches. Try a part of a name, an id or a tag.
  </p>
</template>

<style scoped>
.query {
  padding: 0 14px;
}
input {
  height: 48px;
  border: 0;
  outline: none;
  background: none;
  font-size: var(--text-lg);
}
.menu {
  --control: 34px;
  max-height: min(386px, 64vh);
  padding: 6px;
  scroll-padding: 6px;
}
</style>
