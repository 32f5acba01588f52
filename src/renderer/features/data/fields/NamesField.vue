<script setup lang="ts">
import { computed } from 'vue'
import { cellText } from '../../../../core/editing/cell-text'
import type { Path } from '../../../../core/problem'
import { fieldAt, isListName, LISTS } from '../../../../core/project/fields'
import { itemsOf } from '../../../../core/project/json'
import { useProject } from '../../../stores/project'
import { useView } from '../../../stores/view'
import FieldProblems from './FieldProblems.vue'
import { appendEntry, removeEntry } from './form-edits'
import { formValue } from './form-value'
import NamePicker from './NamePicker.vue'
import { optionLabel } from './option-labels'
import RemoveButton from './RemoveButton.vue'

/** A list of names, such as perks or tags, as chips. `noun` is one of them. */
const { path, noun } = defineProps<{ path: Path; noun: string }>()
const project = useProject()
const view = useView()
const key = computed(() => String(path.at(-1)))
const names = computed(() => itemsOf(formValue(path)).map((name) => cellText(name, 'text')))
const list = computed(() => fieldAt(path)?.refersTo)
const chips = computed(() =>
  names.value.map((name) => {
    const row = isListName(list.value) ? project.rows(list.value).get(name) : undefined
    return { title: row?.name ?? optionLabel(key.value, name) ?? name, row }
  }),
)
</script>

<template>
  <div class="names wrap row gap-4" :data-path="JSON.stringify(path)">
    <span v-for="({ title, row }, index) in chips" :key="index" class="chip row gap-0">
      <button
        v-if="row && isListName(list)"
        class="link truncate"
        :title="`Open this ${LISTS[list].singular}`"
        @click="view.reveal([list, row.index])"
      >
        {{ title }}
      </button>
      <span v-else class="truncate">{{ title }}</span>
      <RemoveButton :what="title" @click="removeEntry(`Remove ${title}`, [...path, index])" />
    </span>
    <NamePicker
      :path
      :label="`Add ${noun}`"
      :taken="names"
      @pick="names.includes($event) || appendEntry(`Add ${noun}`, path, $event)"
    />
    <FieldProblems :path :depth="1" />
  </div>
</template>

<style scoped>
.names > :deep(:not(.chip)) {
  flex: 1 0 100%;
}

.chip {
  max-width: 100%;
  padding-left: 8px;
  border-radius: var(--radius);
  background: var(--sunken);
}
</style>
