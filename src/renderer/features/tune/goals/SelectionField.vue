<script setup lang="ts" generic="Key extends string">
import { ChevronDown, X } from '@lucide/vue'
import { computed } from 'vue'
import { toggled } from '../../../composables/field-models'

export interface SelectionGroup<Key> {
  readonly key: Key
  readonly label: string
  readonly picked: readonly string[]
  readonly options: readonly string[]
  text(option: string): string
}

/** Picks any number of things from several groups, such as weapons by id, class or tag. None means all. */
const { groups } = defineProps<{ label: string; all: string; groups: readonly SelectionGroup<Key>[] }>()
const emit = defineEmits<{ change: [key: Key, picked: string[]] }>()
const chips = computed(() => groups.flatMap((group) => group.picked.map((name) => ({ group, name }))))
const unpicked = ({ options, picked }: SelectionGroup<Key>): string[] =>
  options.filter((name) => !picked.includes(name))

function add(event: Event): void {
  const select = event.target as HTMLSelectElement
  const [at, name] = JSON.parse(select.value) as [number, string]
  select.selectedIndex = 0
  emit('change', groups[at].key, [...groups[at].picked, name])
}
</script>

<template>
  <div class="row wrap gap-4" role="group" :aria-label="label">
    <button
      v-for="{ group, name } in chips"
      :key="`${group.key} ${name}`"
      type="button"
      class="chip row gap-4"
      :aria-label="`Remove ${group.text(name)}`"
      @click="emit('change', group.key, toggled(group.picked, name))"
    >
      <span class="truncate">{{ group.text(name) }}</span>
      <X :size="12" aria-hidden="true" />
    </button>
    <select class="input" :aria-label="`Add to ${label.toLowerCase()}`" @change="add">
      <option selected disabled>{{ chips.length > 0 ? 'Add…' : all }}</option>
      <template v-for="(group, at) in groups" :key="group.key">
        <optgroup v-if="unpicked(group).length > 0" :label="group.label">
          <option v-for="name in unpicked(group)" :key="name" :value="JSON.stringify([at, name])">
            {{ group.text(name) }}
          </option>
        </optgroup>
      </template>
    </select>
    <ChevronDown class="chevron muted" :size="13" aria-hidden="true" />
  </div>
</template>

<style scoped>
.chip {
  max-width: 200px;
  height: var(--control);
  padding: 0 8px;
  border-radius: var(--radius);
  background: var(--accent-soft);
  color: var(--accent);
}
select {
  width: 140px;
  appearance: none;
}
.chevron {
  margin-left: -24px;
  pointer-events: none;
}
</style>
