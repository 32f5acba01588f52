<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import { textFor } from '../../../core/editing/suggestions'
import { textReaders, type TextReader } from '../../../core/editing/text-links'
import { numbersInText, type TextNumber } from '../../../core/formula/text-numbers'
import type { Path } from '../../../core/problem'
import { fieldAt } from '../../../core/project/fields'
import { numberMenuEntries, useContextMenu } from '../../stores/context-menu'
import { useProject } from '../../stores/project'
import FieldInput from '../fields/FieldInput.vue'
import { setField } from '../fields/form-edits'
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
  return at.at(-1) === 'when' ? field : `Effect ${Number(at.at(-2)) + 1} › ${field}`
}

function rewrite({ start, digitsEnd }: TextNumber, input: HTMLInputElement): void {
  const digits = input.value.trim()
  if (!/^\d+(\.\d+)?$/.test(digits)) return void (input.value = text.value.slice(start, digitsEnd))
  void setField(
    'Change text',
    [...path, 'text'],
    text.value.slice(0, start) + digits + text.value.slice(digitsEnd),
  )
}
</script>

<template>
  <FieldInput
    :path="[...path, 'text']"
    label="Text"
    placeholder="What players read. Its numbers can feed the effects."
  />
  <ul v-if="numbers.length" class="numbers" aria-label="Numbers in the text">
    <li v-for="number in numbers" :key="number.name" class="row">
      <code>{{ number.name }}</code>
      <input
        class="input number"
        inputmode="decimal"
        :value="number.digits"
        :aria-label="`Number ${number.name}`"
        :readonly="project.readOnly"
        @change="rewrite(number, $event.target as HTMLInputElement)"
        @contextmenu="contextMenu.open($event, numberMenuEntries([...path, number.name]))"
      />
      <span class="unit">{{ number.percent ? '%' : '' }}</span>
      <ArrowRight class="muted" :size="13" aria-hidden="true" />
      <span class="feeds small">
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
.numbers,
.feeds {
  display: grid;
  gap: 2px;
}

li {
  gap: 4px;
}

code {
  width: 24px;
  color: var(--accent);
}

input {
  flex: none;
  width: 56px;
  height: 24px;
  text-align: right;
}

.unit {
  width: 12px;
}
</style>
