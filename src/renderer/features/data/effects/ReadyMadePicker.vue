<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ReadyMade } from '../../../../core/project/ready-made'
import UiPopover from '../../../components/UiPopover.vue'
import UiSearch from '../../../components/UiSearch.vue'

/** The slot holds the button that opens it. */
const { entries } = defineProps<{ label: string; entries: readonly ReadyMade[] }>()
const emit = defineEmits<{ pick: [entry: ReadyMade] }>()
const open = ref(false)
const query = ref('')
const found = computed(() =>
  entries.filter(({ name, group, description }) =>
    `${name} ${group} ${description}`.toLowerCase().includes(query.value.trim().toLowerCase()),
  ),
)

function pick(entry: ReadyMade | undefined): void {
  if (!entry) return
  open.value = false
  query.value = ''
  emit('pick', entry)
}
</script>

<template>
  <UiPopover v-model:open="open" :label :width="340">
    <template #trigger><slot /></template>
    <UiSearch
      v-model="query"
      :label="`Search ${label.toLowerCase()}`"
      @keydown.enter.prevent="pick(found.at(0))"
    />
    <ul>
      <li v-for="(entry, index) in found" :key="entry.id">
        <p v-if="entry.group !== found[index - 1]?.group" class="eyebrow">{{ entry.group }}</p>
        <button class="hoverable" @click="pick(entry)">
          <strong>{{ entry.name }}</strong> <span class="muted small">{{ entry.description }}</span>
        </button>
      </li>
    </ul>
    <p v-if="found.length === 0" class="muted">
      None matches. Add your own, and build its effects from the menus.
    </p>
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
