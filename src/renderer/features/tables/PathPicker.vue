<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ImportPreview } from '../../../core/tables/import/types'
import UiSelect from '../../components/UiSelect.vue'
import { targetChoices } from './store'

/** Every path that the rows have, with some of its values, and the choice of what it holds. */
const props = defineProps<{ preview: ImportPreview }>()
defineEmits<{ map: [path: string, target: string | null] }>()

const SHOWN_PATHS = 100

const search = ref('')
const matching = computed(() => {
  const words = search.value.toLowerCase().split(/\s+/)
  return (props.preview.paths ?? []).filter(({ path, samples }) =>
    words.every((word) => `${path} ${samples.join(' ')}`.toLowerCase().includes(word)),
  )
})
const shown = computed(() =>
  matching.value.slice(0, SHOWN_PATHS).map((offer) => {
    const { list, columns } = props.preview
    const { target = null, stat = offer.stat } = columns.find(({ header }) => header === offer.path) ?? {}
    return { ...offer, target, options: targetChoices(list, stat, target) }
  }),
)
</script>

<template>
  <section class="picker stack gap-0 framed" aria-label="Paths into the rows">
    <input
      v-model="search"
      class="input"
      type="search"
      aria-label="Find a path"
      placeholder="Find a path, or a value that you know"
    />
    <ul>
      <li
        v-for="{ path, samples, target, options } in shown"
        :key="path"
        class="row"
        :class="{ muted: target === null }"
      >
        <div class="grow">
          <div class="mono breaks">{{ path }}</div>
          <div class="muted small truncate" :title="samples.join('\n')">{{ samples.join(' · ') }}</div>
        </div>
        <UiSelect
          :label="`Path ${path}`"
          :options="options"
          :model-value="target"
          @update:model-value="$emit('map', path, $event)"
        />
      </li>
      <li v-if="matching.length !== shown.length || shown.length === 0" class="muted small">
        {{
          shown.length === 0
            ? 'No path matches.'
            : `${matching.length - shown.length} more. Type to narrow them down.`
        }}
      </li>
    </ul>
  </section>
</template>

<style scoped>
.picker {
  flex: 0 0 34%;
}

input {
  flex: none;
  width: auto;
  margin: 6px;
}

ul {
  position: relative;
  overflow: auto;
}

li {
  padding: 4px 6px 4px 12px;
  border-top: 1px solid var(--border);
}

li :deep(select) {
  width: 112px;
  color: inherit;
  text-overflow: ellipsis;
}
</style>
