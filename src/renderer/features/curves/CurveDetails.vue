<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import {
  insertChanges,
  pointInWidestGap,
  pointsPath,
  type PlainCurve,
} from '../../../core/levels/curve-points'
import type { Path, Place } from '../../../core/problem'
import { valueAt } from '../../../core/project/edits'
import { itemsOf } from '../../../core/project/json'
import EditButton from '../../components/EditButton.vue'
import { useEntryKeys } from '../../composables/identity'
import AddButton from '../data/fields/AddButton.vue'
import FieldForm from '../data/fields/FieldForm.vue'
import FieldInput from '../data/fields/FieldInput.vue'
import { appendEntry, removeEntry } from '../data/fields/form-edits'
import UsesList from '../data/inspector/UsesList.vue'
import { useEditors } from '../data/store'
import { useProject } from '../../stores/project'

const { row, curve } = defineProps<{
  row: number
  id: string
  curve: PlainCurve | null
  uses: readonly Place[]
}>()
const [project, editors] = [useProject(), useEditors()]
const points = computed(() => itemsOf(valueAt(project.document, pointsPath(row))))
const pointKeys = useEntryKeys(() => points.value)
const count = computed(() => points.value.length)
const pathTo = (position: number, ...axis: number[]): Path => [...pointsPath(row), position - 1, ...axis]

function add(): void {
  const label = 'Add a curve point'
  if (!curve) return void appendEntry(label, pointsPath(row), [0, 0])
  const [known, added] = [curve.points, pointInWidestGap(curve)]
  void editors.applyAt(['curves', row], (_, at) => ({
    label,
    changes: insertChanges(known, Number(at[1]), added),
  }))
}
</script>

<template>
  <section class="details stack padded" aria-label="Curve details">
    <h2>Points</h2>
    <div class="points form-grid">
      <span class="eyebrow">Input</span>
      <span class="eyebrow">Value</span>
      <span />
      <template v-for="position in count" :key="pointKeys[position - 1]">
        <FieldInput
          v-for="(name, axis) in ['Input', 'Value']"
          :key="name"
          :path="pathTo(position, axis)"
          :label="`${name} of point ${position}`"
          :changes-for="(_, path, value) => (value === undefined ? [] : [{ op: 'set', path, value }])"
        />
        <EditButton
          :icon="X"
          :label="`Remove point ${position}`"
          :disabled="count === 1"
          @click="removeEntry('Remove a curve point', pathTo(position))"
        />
      </template>
    </div>
    <div>
      <AddButton variant="ghost" @click="add">Add a point</AddButton>
    </div>
    <h2>Used by</h2>
    <UsesList v-if="uses.length > 0" :uses />
    <p v-else class="muted">
      Nothing yet. Write <span class="mono">{{ id }}(level)</span> in any number of a row.
    </p>
    <h2>About</h2>
    <FieldForm
      :path="['curves', row]"
      :keys="['name', 'id', 'note']"
      :elsewhere="['points', 'shape', 'formerIds']"
    />
  </section>
</template>

<style scoped>
.details {
  flex: 0 0 min(300px, 30%);
}
h2:not(:first-child) {
  margin-top: 8px;
}
.points {
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
}
</style>
