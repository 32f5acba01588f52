<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Path } from '../../../../core/problem'
import type { Json } from '../../../../core/project/document'
import { samePath } from '../../../../core/project/identity'
import { itemsOf } from '../../../../core/project/json'
import { useEntryKeys, useFollowedPath } from '../../../composables/identity'
import { useEditors } from '../store'
import EntryCard from './EntryCard.vue'
import { startsWith } from './field-facts'
import FieldProblems from './FieldProblems.vue'
import { formValue } from './form-value'

/** The list at `path`, a card for each entry. The default slot is an entry's form, and `adders` has the buttons. */
const { path, allOpen } = defineProps<{
  path: Path
  noun: string
  titleOf: (entry: Json, index: number) => string
  isSentence?: (entry: Json) => boolean
  /** For short forms. Otherwise one entry is open at a time, and one that is gone to opens. */
  allOpen?: boolean
}>()

const editors = useEditors()
const entries = computed(() => itemsOf(formValue(path)))
const keys = useEntryKeys(() => entries.value)
const opened = useFollowedPath()

function openingOf(at: Path): object {
  if (allOpen) return {}
  return {
    open: samePath(opened.value, at),
    'onUpdate:open': (open: boolean) => (opened.value = open ? at : null),
  }
}

watch(
  [() => editors.formTarget, () => path],
  ([target]) => {
    const index = target && startsWith(target, path) ? target.at(path.length) : undefined
    if (index !== undefined) opened.value = [...path, index]
  },
  { immediate: true },
)
defineExpose({ openLast: () => (opened.value = [...path, entries.value.length - 1]) })
</script>

<template>
  <div class="stack" :data-path="JSON.stringify(path)">
    <EntryCard
      v-for="(entry, index) in entries"
      :key="keys[index]"
      v-bind="openingOf([...path, index])"
      :path="[...path, index]"
      :title="titleOf(entry, index)"
      :name="`${noun} ${index + 1}`"
      :is-sentence="isSentence?.(entry)"
      :count="entries.length"
    >
      <slot :entry :at="[...path, index]" />
    </EntryCard>
    <slot name="note" />
    <FieldProblems :path />
    <div class="row wrap"><slot name="adders" /></div>
  </div>
</template>
