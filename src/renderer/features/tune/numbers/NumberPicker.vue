<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, ref, useId } from 'vue'
import type { Path } from '../../../../core/problem'
import { numberName, numbersOf, ownerName, ownersIn } from '../../../../core/tune/numbers/catalog'
import { requireKnob } from '../../../../core/tune/numbers/knob'
import UiPopover from '../../../components/UiPopover.vue'
import { useProject } from '../../../stores/project'

const MAX_LISTED = 50

/** Finds any number of the project by name. The slot holds the button that opens it. */
const { except = [] } = defineProps<{ except?: readonly Path[] }>()
const emit = defineEmits<{ pick: [path: Path] }>()
const project = useProject()
const listId = useId()
const [isOpen, query] = [ref(false), ref('')]

const found = computed(() => {
  const { document } = project
  const words = query.value.toLowerCase().split(/\s+/).filter(Boolean)
  const taken = new Set(except.map((path) => JSON.stringify(path)))
  const owners = ownersIn(document)
  const named = owners.filter((owner) =>
    words.some((word) => ownerName(document, owner).toLowerCase().includes(word)),
  )
  const entries: { key: string; name: string; now: string }[] = []
  for (const owner of new Set([...named, ...owners])) {
    for (const path of numbersOf(document, owner)) {
      const [key, name] = [JSON.stringify(path), numberName(document, path)]
      if (taken.has(key) || !words.every((word) => name.toLowerCase().includes(word))) continue
      const knob = requireKnob(document, path)
      if (entries.push({ key, name, now: knob.text(knob.value) }) === MAX_LISTED) return entries
    }
  }
  return entries
})

function pick(key: unknown): void {
  isOpen.value = false
  query.value = ''
  emit('pick', JSON.parse(String(key)) as Path)
}
</script>

<template>
  <UiPopover v-model:open="isOpen" label="Choose a number" :width="360">
    <template #trigger><slot /></template>
    <ListboxRoot class="stack" highlight-on-hover @update:model-value="pick">
      <ListboxFilter
        v-model="query"
        class="input"
        auto-focus
        role="combobox"
        aria-label="Find a number"
        :aria-expanded="found.length > 0"
        :aria-controls="found.length > 0 ? listId : undefined"
        placeholder="A row and a field, such as “wolf health”"
      />
      <ListboxContent v-if="found.length > 0" :id="listId" class="list" aria-label="Numbers">
        <ListboxItem v-for="{ key, name, now } in found" :key :value="key" class="menu-item">
          <span class="grow truncate">{{ name }}</span>
          <span class="muted">{{ now }}</span>
        </ListboxItem>
      </ListboxContent>
      <p v-else class="muted">No number has all those words in its name.</p>
    </ListboxRoot>
  </UiPopover>
</template>

<style scoped>
.list {
  max-height: 260px;
  overflow: auto;
}
</style>
