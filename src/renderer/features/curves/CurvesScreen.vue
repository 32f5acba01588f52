<script setup lang="ts">
import { Layers, Plus, Spline } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { newCurve, STARTING_SHAPES, type StartingShape } from '../../../core/levels/curve-shapes'
import { itemsOf } from '../../../core/project/json'
import { rowId, rowName } from '../../../core/project/rows'
import EditButton from '../../components/EditButton.vue'
import type { MenuEntry } from '../../components/types'
import UiEmpty from '../../components/UiEmpty.vue'
import UiMenu from '../../components/UiMenu.vue'
import { useEntryKeys } from '../../composables/identity'
import CurveEditor from './CurveEditor.vue'
import { appendEntry } from '../data/fields/form-edits'
import { useFormTarget } from '../data/fields/form-target'
import { useEditors } from '../data/store'
import { useSteps } from '../levels/win-rates'
import { runAction } from '../../plugins/actions'
import { useProject } from '../../stores/project'
import { useRemembered } from '../../stores/ui-state'

const [project, editors, steps] = [useProject(), useEditors(), useSteps()]
const chosen = useRemembered('curves.row', 0)
const curves = computed(() =>
  itemsOf(project.document.curves).map((curve, row) => ({
    row,
    id: rowId(curve, 'curves'),
    name: rowName(curve, 'curves') || `Curve ${row + 1}`,
  })),
)
const curveKeys = useEntryKeys(() => itemsOf(project.document.curves))
watch(
  curveKeys,
  (now, before) => {
    const moved = now.indexOf(before[chosen.value])
    if (moved >= 0) chosen.value = moved
  },
  { flush: 'sync' },
)
const open = computed(() => curves.value.at(chosen.value) ?? curves.value.at(-1))

watch(
  () => editors.formTarget,
  (path) => {
    if (path?.[0] === 'curves' && typeof path[1] === 'number') chosen.value = path[1]
  },
  { immediate: true },
)
useFormTarget(useTemplateRef<HTMLElement>('root'))

function add(start: StartingShape): Promise<void> {
  return appendEntry(
    'Add a curve',
    ['curves'],
    newCurve(project.document, start, steps.value?.at(-1)?.level ?? 1),
  )
}
const shapes: MenuEntry[] = STARTING_SHAPES.map((start) => ({ label: start.name, run: () => add(start) }))
</script>

<template>
  <div ref="root" class="curves stacking pane">
    <div class="side stack gap-6">
      <UiMenu :entries="shapes"><EditButton :icon="Plus">New curve</EditButton></UiMenu>
      <EditButton :icon="Layers" @click="runAction('newFamily')">New item family</EditButton>
      <ul class="scroll" aria-label="Curves">
        <li v-for="curve in curves" :key="curve.row">
          <button class="entry" :aria-current="curve === open" @click="chosen = curve.row">
            <span class="truncate">{{ curve.name }}</span>
            <span class="muted small mono truncate">{{ curve.id }}(…)</span>
          </button>
        </li>
      </ul>
    </div>
    <CurveEditor v-if="open" :id="open.id" :key="curveKeys[open.row]" :row="open.row" :name="open.name" />
    <UiEmpty
      v-else
      :icon="Spline"
      title="No curves yet"
      help="curves"
      text="A curve turns a level, or any other number, into a value. Formulas call it, as in growth(level), so one curve can drive many rows. Start from a shape:"
    >
      <EditButton v-for="entry in shapes" :key="entry.label" @click="entry.run()">
        {{ entry.label }}
      </EditButton>
    </UiEmpty>
  </div>
</template>

<style scoped>
.curves {
  flex-direction: row;
}
.side {
  flex: 0 0 min(200px, 22%);
  padding: 8px;
  border-right: 1px solid var(--border);
}
.entry {
  display: grid;
  width: 100%;
  padding: 6px 8px;
  border-radius: var(--radius);
  outline-offset: -2px;
}
.entry:hover {
  background: var(--hover);
}
.entry[aria-current='true'] {
  background: var(--accent-soft);
}
@media (width < 900px) {
  .side {
    flex: none;
    flex-flow: row wrap;
    border-right: 0;
    border-bottom: 1px solid var(--border);
  }
  ul {
    flex-basis: 100%;
    max-height: 150px;
  }
}
</style>
