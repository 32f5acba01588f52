<script setup lang="ts">
import { Shapes, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { boardOf } from '../../../core/boards/boards'
import { nounsOf } from '../../../core/boards/nouns'
import { formatCount } from '../../../core/wording/numbers'
import type { LevelsData } from '../../../core/charts/levels'
import type { CurveShape } from '../../../core/formula/curve'
import { pointsPath, readCurve, type Point } from '../../../core/levels/curve-points'
import { STARTING_SHAPES, stretchShape, type StartingShape } from '../../../core/levels/curve-shapes'
import { measureInfo } from '../../../core/measures'
import { usesOf } from '../../../core/project/references'
import EditButton from '../../components/EditButton.vue'
import type { Choice, MenuEntry } from '../../components/types'
import UiDialog from '../../components/UiDialog.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import UiMenu from '../../components/UiMenu.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import { removeEntry, setField } from '../data/fields/form-edits'
import UsesList from '../data/inspector/UsesList.vue'
import { useEditors } from '../data/store'
import { rowsIn, useLines } from '../levels/choices'
import LevelsChart from '../levels/LevelsChart.vue'
import { useGameLead, useWinRates } from '../levels/win-rates'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import CurveDetails from './CurveDetails.vue'
import CurvePlot from './CurvePlot.vue'

const { row, id, name } = defineProps<{ row: number; id: string; name: string }>()
const [project, editors, view] = [useProject(), useEditors(), useView()]
const curve = computed(() => readCurve(project.document, row, project.formulaValues))
const uses = computed(() => usesOf(project.document, 'curves', id))
const fault = computed(
  () => project.problems.find(({ path }) => path[0] === 'curves' && path[1] === row)?.message,
)
const confirming = ref(false)

const joins = computed((): Choice<CurveShape>[] => [
  { value: 'linear', label: 'Linear', disabled: project.readOnly },
  { value: 'smooth', label: 'Smooth', disabled: project.readOnly },
])
const shape = computed({
  get: (): CurveShape => curve.value?.shape ?? 'linear',
  set: (value) =>
    void setField(
      'Change the shape of a curve',
      ['curves', row, 'shape'],
      value === 'smooth' ? value : undefined,
    ),
})

function reshape(start: StartingShape): Promise<boolean> {
  const points: readonly Point[] =
    curve.value && curve.value.points.length > 1
      ? curve.value.points
      : [
          [1, 0],
          [100, 100],
        ]
  return editors.applyAt(['curves', row], (_, at) => ({
    label: 'Reshape a curve',
    changes: [
      {
        op: 'set',
        path: pointsPath(Number(at[1])),
        value: stretchShape(start, points[0], points[points.length - 1]),
      },
      { op: 'set', path: [...at, 'shape'], value: start.shape },
    ],
  }))
}
const shapes: MenuEntry[] = STARTING_SHAPES.map((start) => ({ label: start.name, run: () => reshape(start) }))

function remove(): void {
  confirming.value = false
  void removeEntry(`Delete ${name}`, ['curves', row])
}

const board = computed(() => boardOf(view.board))
const { shown } = useLines(
  () => board.value.rows,
  () => rowsIn(board.value.rows),
)
const lead = useGameLead()
const { data, pending } = useWinRates(() => ({
  board: view.board,
  measure: lead.value,
  groups: shown.value,
  groupOf: ({ row }) => row,
}))
const winRates = computed((): LevelsData | null =>
  data.value && data.value.steps.length > 1
    ? {
        ...data.value,
        title: `${measureInfo(lead.value).label} by level`,
        subtitle: `With ${board.value.describe(board.value.usualVariant, project.nameOf)}, against all ${nounsOf(board.value.columns).many}, averaged`,
        quantity: measureInfo(lead.value).label,
        unit: 'chance',
      }
    : null,
)
</script>

<template>
  <div class="editor pane">
    <div class="toolbar">
      <h2 class="truncate grow">{{ name }}</h2>
      <UiSegmented v-model="shape" label="Join the points" :options="joins" />
      <UiMenu :entries="shapes"><EditButton :icon="Shapes">Reshape</EditButton></UiMenu>
      <EditButton
        :icon="Trash2"
        label="Delete this curve"
        @click="uses.length > 0 ? (confirming = true) : remove()"
      />
    </div>
    <div class="upper pane">
      <CurvePlot v-if="curve" :row :curve :title="name" />
      <UiEmpty
        v-else
        title="These points make no curve"
        :text="fault ?? 'Mend them on the right, or choose Reshape.'"
      />
    </div>
    <LevelsChart v-if="winRates" class="lower" :data="winRates" :pending />
    <UiDialog
      v-model:open="confirming"
      :title="`Delete ${name}?`"
      :description="`In use in ${formatCount(uses.length, 'place')}. Those formulas will be in error until you change them.`"
      action="Delete"
      danger
      @act="remove"
    >
      <UsesList :uses @followed="confirming = false" />
    </UiDialog>
  </div>
  <CurveDetails :id :row :curve :uses />
</template>

<style scoped>
.upper {
  flex: 5;
  padding: 12px 12px 4px;
}
.pane > .lower {
  flex: 4;
  padding: 8px 12px;
  border-top: 1px solid var(--border);
}
@media (width < 900px) {
  .editor {
    flex: 0 0 calc(var(--least-pane) * 1.7);
  }
}
</style>
