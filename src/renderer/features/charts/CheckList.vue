<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Labelled } from '../../../core/project/rows'
import UiButton from '../../components/UiButton.vue'
import UiSearch from '../../components/UiSearch.vue'

const SEARCH_FROM = 15
const MAX_SHOWN = 300

const { items } = defineProps<{ label: string; items: readonly (Labelled & { note?: string })[] }>()
/** The ids that are not ticked, so that anything new starts out ticked. */
const leftOut = defineModel<readonly string[]>({ required: true })

const query = ref('')
const unticked = computed(() => new Set(leftOut.value))
const found = computed(() =>
  items.filter(({ name }) => name.toLowerCase().includes(query.value.toLowerCase())),
)
const kept = computed(() => items.filter(({ id }) => !unticked.value.has(id)).length)

function tick(some: readonly Labelled[], ticked: boolean): void {
  const ids = new Set(some.map(({ id }) => id))
  leftOut.value = [...leftOut.value.filter((id) => !ids.has(id)), ...(ticked ? [] : ids)]
}
</script>

<template>
  <div class="stack rigid gap-4" role="group" :aria-label="label">
    <div class="row rigid gap-4">
      <span class="eyebrow grow">{{ label }} · {{ kept }} of {{ items.length }}</span>
      <UiButton small variant="ghost" @click="tick(found, true)">All</UiButton>
      <UiButton small variant="ghost" @click="tick(found, false)">None</UiButton>
    </div>
    <UiSearch v-if="items.length >= SEARCH_FROM" v-model="query" :label="`Find in ${label.toLowerCase()}`" />
    <div class="list framed">
      <label v-for="item in found.slice(0, MAX_SHOWN)" :key="item.id" class="row" :title="item.name">
        <input
          class="rigid"
          type="checkbox"
          :checked="!unticked.has(item.id)"
          @change="tick([item], unticked.has(item.id))"
        />
        <span class="truncate grow">{{ item.name }}</span>
        <span v-if="item.note" class="muted small">{{ item.note }}</span>
      </label>
      <p v-if="found.length > MAX_SHOWN" class="muted small">
        Search to see the other {{ found.length - MAX_SHOWN }}.
      </p>
      <p v-else-if="found.length === 0" class="muted small">Nothing has that name.</p>
    </div>
  </div>
</template>

<style scoped>
.list {
  max-height: var(--list-height, 130px);
  padding: 2px 8px;
  overflow: auto;
}
label {
  min-height: 24px;
}
</style>
