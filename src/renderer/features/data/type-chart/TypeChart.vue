<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { cellText, readCell } from '../../../../core/editing/cell-text'
import type { Path } from '../../../../core/problem'
import {
  chartAxes,
  chartChanges,
  placeBlock,
  TYPE_CHART,
  type ChartAxes,
} from '../../../../core/rules-editing/type-chart'
import { useProject } from '../../../stores/project'
import DraftInput from '../fields/DraftInput.vue'
import { useFieldFacts } from '../fields/field-facts'
import FieldProblems from '../fields/FieldProblems.vue'
import { pastedBlock } from '../fields/form-edits'
import { selectorOf, useFormTarget } from '../fields/form-target'
import { useEditors } from '../store'

const STEPS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Enter: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}
const ADDERS = { types: 'Add damage type', tags: 'Add tag' } as const

const [project, editors, facts] = [useProject(), useEditors(), useFieldFacts()]
const root = useTemplateRef<HTMLElement>('root')
useFormTarget(root)
/** Lines stay and keep their order while this is open, so that no edit pulls one from under the cursor. */
const axes = ref<ChartAxes>({ types: [], tags: [] })
const current = ref<readonly [number, number]>([0, 0])

function widen({ types = [], tags = [] }: Partial<ChartAxes>): void {
  const joined = (old: readonly string[], more: readonly string[]): string[] => [
    ...new Set([...old, ...more]),
  ]
  axes.value = { types: joined(axes.value.types, types), tags: joined(axes.value.tags, tags) }
}
watch(() => chartAxes(project.document), widen, { immediate: true })

const pathOf = (type: string, tag: string): Path => [...TYPE_CHART, type, tag]
const faulty = computed(() => new Set(facts.problemsAt(TYPE_CHART).map(({ path }) => JSON.stringify(path))))

function toneOf(type: string, tag: string): string {
  const value = project.valueAt(pathOf(type, tag))
  return typeof value !== 'number' || value === 1 ? '' : value > 1 ? 'strong' : 'weak'
}

function write(cells: readonly { type: string; tag: string; text: string }[]): Promise<boolean> {
  const entries = cells.map(({ text, ...cell }) => ({ ...cell, multiplier: readCell(text, 'number') }))
  return editors.apply((doc) => ({ label: 'Change the type chart', changes: chartChanges(doc, entries) }))
}

function step(event: KeyboardEvent): void {
  const { selectionStart, selectionEnd, value } = event.target as HTMLInputElement
  const by = STEPS[event.key]
  const staysInText = by?.[1] === -1 ? selectionStart !== 0 : by?.[1] === 1 && selectionEnd !== value.length
  if (!by || staysInText) return
  const [type, tag] = [axes.value.types[current.value[0] + by[0]], axes.value.tags[current.value[1] + by[1]]]
  const next = root.value?.querySelector<HTMLInputElement>(`${selectorOf(pathOf(type, tag))} input`)
  if (!next) return
  event.preventDefault()
  next.focus()
  next.select()
}

function paste(event: ClipboardEvent): void {
  const block = pastedBlock(event)
  if (block) void write(placeBlock(block, axes.value, current.value))
}

function add(axis: keyof ChartAxes, event: Event): void {
  const box = event.target as HTMLInputElement
  if (box.value.trim()) widen({ [axis]: [box.value.trim()] })
  box.value = ''
}
</script>

<template>
  <div ref="root" class="pane" @paste="paste">
    <div class="toolbar">
      <input
        v-for="(label, axis) in ADDERS"
        :key="axis"
        class="input"
        spellcheck="false"
        :aria-label="label"
        :placeholder="`${label}…`"
        :disabled="project.readOnly"
        @keydown.enter.prevent="add(axis, $event)"
      />
      <p class="muted small">Damage against a tag is multiplied: 2 is double, and 0 is none.</p>
    </div>
    <div class="scroll padded stack" :data-path="JSON.stringify(TYPE_CHART)">
      <table v-if="axes.tags.length" role="grid" aria-label="Type chart" @keydown="step">
        <thead>
          <tr>
            <th scope="col" class="muted small">Damage ↓ against →</th>
            <th v-for="tag in axes.tags" :key="tag" scope="col">{{ tag }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(type, row) in axes.types" :key="type">
            <th scope="row">{{ type }}</th>
            <td v-for="(tag, column) in axes.tags" :key="tag" :data-path="JSON.stringify(pathOf(type, tag))">
              <DraftInput
                class="number"
                placeholder="1"
                :class="toneOf(type, tag)"
                :tabindex="row === current[0] && column === current[1] ? 0 : -1"
                :aria-label="`${type} against ${tag}`"
                :aria-invalid="faulty.has(JSON.stringify(pathOf(type, tag)))"
                :value="cellText(project.valueAt(pathOf(type, tag)), 'number')"
                :store="(text) => write([{ type, tag, text }])"
                @focus="current = [row, column]"
              />
            </td>
          </tr>
        </tbody>
      </table>
      <p v-else class="muted">
        No tags yet. Tag your enemies (undead, flying), add a tag above, or paste a chart with its headers.
      </p>
      <FieldProblems :path="TYPE_CHART" :depth="2" />
    </div>
  </div>
</template>

<style scoped>
table {
  align-self: start;
  border-spacing: 2px;
}

th {
  padding: 2px 6px;
  font-weight: 550;
  white-space: nowrap;
}

th:first-child {
  position: sticky;
  left: -16px;
  background: var(--surface);
  text-align: left;
}

td input {
  width: 100%;
  min-width: 52px;
  text-align: center;
  field-sizing: content;
}

td .strong {
  background: var(--gain-soft);
  font-weight: 600;
}

td .weak {
  background: var(--loss-soft);
}
</style>
