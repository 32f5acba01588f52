<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed, watch } from 'vue'
import { fieldChanges } from '../../../../core/editing/cell-edits'
import { textFor } from '../../../../core/editing/suggestions'
import { textReaders, type TextReader } from '../../../../core/editing/text-links'
import { numbersInText } from '../../../../core/formula/text-numbers'
import type { Path } from '../../../../core/problem'
import { valueAt } from '../../../../core/project/edits'
import { fieldAt } from '../../../../core/project/fields'
import { itemsOf } from '../../../../core/project/json'
import { useEntryKeys, useFollowedPath } from '../../../composables/identity'
import { numberMenuEntries, useContextMenu } from '../../../stores/context-menu'
import { useProject } from '../../../stores/project'
import DraftInput from '../fields/DraftInput.vue'
import FieldInput from '../fields/FieldInput.vue'
import { sayNotStored } from '../fields/form-edits'
import { useEditors } from '../store'
import EffectsEditor from './EffectsEditor.vue'

/** The text of the perk or move at `path`, each of its numbers with what it feeds, and its effects. */
const { path } = defineProps<{ path: Path }>()
const project = useProject()
const editors = useEditors()
const contextMenu = useContextMenu()
const text = computed(() => textFor(project.document, [...path, 'effects']))
const numbers = computed(() => {
  const readers = textReaders(project.document, path)
  return numbersInText(text.value).map((number, index) => ({
    ...number,
    name: `$${index + 1}`,
    digits: text.value.slice(number.start, number.digitsEnd),
    feeds: readers.filter(({ reads }) => reads.includes(index + 1)),
  }))
})

function describe({ path: at }: TextReader): string {
  const field = fieldAt(at)?.label ?? String(at.at(-1))
  return at[path.length] === 'effects' ? `Effect ${Number(at[path.length + 1]) + 1} › ${field}` : field
}

/** Stays the same while the perk or move is the same one, so that a number being typed goes with it. */
const ownerKeys = useEntryKeys(() => itemsOf(valueAt(project.document, path.slice(0, -1))))
const owner = useFollowedPath(path)
watch([() => path, ownerKeys], () => (owner.value = path), { flush: 'post' })

async function rewrite(place: number, digits: string): Promise<void> {
  if (!owner.value) return sayNotStored(digits)
  if (!/^\d+(\.\d+)?$/.test(digits)) return
  await editors.applyAt([...owner.value, 'text'], (doc, at) => {
    const now = String(valueAt(doc, at) ?? '')
    const number = numbersInText(now).at(place)
    const next = number && now.slice(0, number.start) + digits + now.slice(number.digitsEnd)
    return { label: 'Change text', changes: next ? fieldChanges(doc, at, next) : [] }
  })
}
</script>

<template>
  <FieldInput
    :path="[...path, 'text']"
    label="Text"
    placeholder="What players read. Its numbers can feed the effects."
  />
  <ul v-if="numbers.length" class="stack gap-2" aria-label="Numbers in the text">
    <li
      v-for="(number, place) in numbers"
      :key="`${ownerKeys[Number(path.at(-1))]} ${place}`"
      class="row gap-4"
    >
      <code>{{ number.name }}</code>
      <DraftInput
        class="number amount"
        inputmode="decimal"
        :value="number.digits"
        :aria-label="`Number ${number.name}`"
        :store="(digits) => rewrite(place, digits)"
        @contextmenu="contextMenu.open($event, numberMenuEntries([...path, number.name]))"
      />
      <span class="unit">{{ number.percent ? '%' : '' }}</span>
      <ArrowRight class="muted" :size="13" aria-hidden="true" />
      <span class="small stack gap-2">
        <button
          v-for="reader in number.feeds"
          :key="reader.path.join()"
          class="link"
          @click="editors.formTarget = reader.path"
        >
          {{ describe(reader) }}
        </button>
        <span v-if="number.feeds.length === 0" class="muted">Feeds no effect</span>
      </span>
    </li>
  </ul>
  <EffectsEditor :path="[...path, 'effects']" />
</template>

<style scoped>
code {
  width: 24px;
  color: var(--accent);
}

input {
  width: 56px;
  height: 24px;
}

.unit {
  width: 12px;
}
</style>
