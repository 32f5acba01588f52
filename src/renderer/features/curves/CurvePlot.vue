<script setup lang="ts">
import { ImageDown } from '@lucide/vue'
import { watchThrottled } from '@vueuse/core'
import { computed, nextTick, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { withoutNoise } from '../../../core/arithmetic'
import { CURVE_MARGINS, curveChart } from '../../../core/charts/curve'
import { formatNumber } from '../../../core/wording/numbers'
import {
  axisAround,
  insertChanges,
  moveChanges,
  pointsPath,
  readCurve,
  restingPlace,
  snap,
  type Axis,
  type PlainCurve,
  type Point,
} from '../../../core/levels/curve-points'
import { valueAt } from '../../../core/project/edits'
import ChartCanvas from '../../components/ChartCanvas.vue'
import UiButton from '../../components/UiButton.vue'
import { useFollowedPath } from '../../composables/identity'
import { removeEntry } from '../data/fields/form-edits'
import { useEditors } from '../data/store'
import { useChartExport } from '../../stores/chart-export'
import { useProject } from '../../stores/project'

interface Drag {
  readonly index: number
  readonly at: Point
  /** Held still, or the plot would slide from under the pointer. */
  readonly axes: readonly [Axis, Axis]
  readonly from: { readonly point: Point; readonly pointer: Point }
  readonly gesture: string
}

const EDIT_PAUSE_MS = 150
const MOVE = 'Move a curve point'
const ARROWS = new Map<string, Point>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowDown', [0, -1]],
  ['ArrowUp', [0, 1]],
])

const { row, curve, title } = defineProps<{ row: number; curve: PlainCurve; title: string }>()
const [project, editors, chartExport] = [useProject(), useEditors(), useChartExport()]
const area = useTemplateRef<HTMLElement>('area')
const hintId = useId()
const inset = (['top', 'right', 'bottom', 'left'] as const)
  .map((side) => `${CURVE_MARGINS[side]}px`)
  .join(' ')
const drag = shallowRef<Drag | null>(null)
let held = false

const points = computed(() =>
  curve.points.map((point, index) => (index === drag.value?.index ? drag.value.at : point)),
)
function axisFor(side: number, margin: number): Axis {
  const values = curve.points.map((point) => point[side])
  return axisAround(values, margin)
}
const axes = computed((): Drag['axes'] => drag.value?.axes ?? [axisFor(0, 0.02), axisFor(1, 0.15)])
const chart = computed(() =>
  curveChart({ title, points: points.value, shape: curve.shape, axes: axes.value }),
)

const shareOf = (value: number, { min, max }: Axis): string => `${((value - min) / (max - min)) * 100}%`
const describe = ([x, y]: Point): string => `${formatNumber(y, 6)} at ${formatNumber(x, 6)}`

function pointerAt({ clientX, clientY }: MouseEvent): Point {
  const { left, bottom, width, height } = area.value!.getBoundingClientRect()
  const [x, y] = axes.value
  return [
    x.min + ((clientX - left) / width) * (x.max - x.min),
    y.min + ((bottom - clientY) / height) * (y.max - y.min),
  ]
}

/** The point in the hand, which stays the same one if others are added or removed meanwhile. */
const grabbed = useFollowedPath(null, () => (drag.value = null))
watch(grabbed, (path) => path && drag.value && (drag.value = { ...drag.value, index: Number(path[3]) }))

async function store({ at, gesture }: Drag): Promise<boolean> {
  if (!grabbed.value) return false
  const [, curveRow, , index] = grabbed.value.map(Number)
  return project.edit(MOVE, moveChanges(project.document, curveRow, index, at), gesture)
}

function grab(event: PointerEvent, index: number): void {
  if (project.readOnly || event.button !== 0) return
  ;(event.currentTarget as HTMLElement).setPointerCapture(event.pointerId)
  const point = curve.points[index]
  held = true
  grabbed.value = [...pointsPath(row), index]
  drag.value = {
    index,
    at: point,
    axes: axes.value,
    from: { point, pointer: pointerAt(event) },
    gesture: crypto.randomUUID(),
  }
}

function follow(event: PointerEvent): void {
  if (!drag.value || !held) return
  const { index, from } = drag.value
  const [x, y] = pointerAt(event).map((value, side) => {
    const [axis, start, moved] = [axes.value[side], from.point[side], value - from.pointer[side]]
    const isFormula = typeof valueAt(project.document, [...pointsPath(row), index, side]) !== 'number'
    if (isFormula || Math.abs(moved) < axis.step / 2) return start
    return snap(Math.min(axis.max, Math.max(axis.min, start + moved)), axis)
  })
  drag.value = { ...drag.value, at: restingPlace(curve.points, index, [x, y], axes.value[0].step) }
}

async function release(): Promise<void> {
  if (!drag.value || !held) return
  held = false
  await store(drag.value)
  if (!held) drag.value = null
}

watchThrottled(drag, (latest) => latest && held && store(latest), { throttle: EDIT_PAUSE_MS })

function nudge(point: number, [right, up]: Point, times: number): void {
  const [{ step: across }, { step: upward }] = axes.value
  void editors.applyAt([...pointsPath(row), point], (doc, at) => {
    const [, curveRow, , index] = at.map(Number)
    const now = readCurve(doc, curveRow, project.formulaValues)?.points ?? curve.points
    const [x, y] = now[index]
    const to = restingPlace(
      now,
      index,
      [withoutNoise(x + right * times * across), withoutNoise(y + up * times * upward)],
      across,
    )
    return { label: MOVE, changes: moveChanges(doc, curveRow, index, to) }
  })
}

async function remove(index: number): Promise<void> {
  if (curve.points.length === 1) return
  await removeEntry('Remove a curve point', [...pointsPath(row), index])
  await nextTick()
  area.value?.querySelectorAll<HTMLElement>('.handle')[Math.max(0, index - 1)]?.focus()
}

function press(event: KeyboardEvent, index: number): void {
  if (project.readOnly || event.ctrlKey || event.metaKey || event.altKey) return
  const arrow = ARROWS.get(event.key)
  if (arrow) nudge(index, arrow, event.shiftKey ? 10 : 1)
  else if (event.key === 'Delete' || event.key === 'Backspace') void remove(index)
  else return
  event.preventDefault()
}

function insert(event: MouseEvent): void {
  if (project.readOnly) return
  const [x, y] = pointerAt(event).map((value, side) => snap(value, axes.value[side]))
  void editors.applyAt(['curves', row], (_, at) => ({
    label: 'Add a curve point',
    changes: insertChanges(curve.points, Number(at[1]), [x, y]),
  }))
}
</script>

<template>
  <div class="pane">
    <div class="plot pane">
      <ChartCanvas :chart />
      <div ref="area" class="area" :style="{ inset }" @dblclick.self="insert">
        <div
          v-for="(point, index) in points"
          :key="index"
          class="handle"
          role="slider"
          tabindex="0"
          aria-orientation="vertical"
          :aria-label="`Point ${index + 1}`"
          :aria-valuenow="point[1]"
          :aria-valuemin="axes[1].min"
          :aria-valuemax="axes[1].max"
          :aria-valuetext="describe(point)"
          :aria-readonly="project.readOnly"
          :aria-describedby="hintId"
          :style="{ left: shareOf(point[0], axes[0]), bottom: shareOf(point[1], axes[1]) }"
          @pointerdown="grab($event, index)"
          @pointermove="follow"
          @lostpointercapture="release"
          @keydown="press($event, index)"
        >
          <span class="reading floating small number">{{ describe(point) }}</span>
        </div>
      </div>
    </div>
    <div class="row">
      <p :id="hintId" class="muted small grow">
        Drag a point, or use the arrow keys (Shift: ten steps). Double-click adds a point; Delete removes one.
      </p>
      <UiButton :icon="ImageDown" label="Export curve" @click="chartExport.open(chart)" />
    </div>
  </div>
</template>

<style scoped>
.plot {
  position: relative;
}
.area {
  position: absolute;
  user-select: none;
}
.handle {
  position: absolute;
  width: 24px;
  height: 24px;
  border-radius: 50%;
  outline-offset: -2px;
  background: radial-gradient(circle, var(--surface) 3.5px, var(--accent) 4.5px 6.5px, transparent 7.5px);
  cursor: grab;
  touch-action: none;
  translate: -50% 50%;
}
.handle:active {
  cursor: grabbing;
}
.reading {
  position: absolute;
  bottom: 100%;
  left: 50%;
  display: none;
  padding: 2px 6px;
  white-space: nowrap;
  pointer-events: none;
  translate: -50%;
}
.handle:last-child .reading {
  translate: -80%;
}
.handle:hover .reading,
.handle:focus-visible .reading {
  display: block;
}
</style>
