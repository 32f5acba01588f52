<script setup lang="ts">
import { Plus, Undo2, WandSparkles } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { whatIfChart } from '../../../../core/charts/what-if'
import { whatIfMap } from '../../../../core/charts/what-if-map'
import { unlessFaulty, type Path } from '../../../../core/problem'
import { resolveChanged } from '../../../../core/tune/changed-game'
import { numberName } from '../../../../core/tune/numbers/catalog'
import { knobAt, requireKnob } from '../../../../core/tune/numbers/knob'
import { settingChanges } from '../../../../core/tune/numbers/settings'
import { snap, usualSpan } from '../../../../core/tune/numbers/span'
import type { Scope } from '../../../../core/tune/what-if/scope'
import type { WhatIf } from '../../../../core/tune/what-if/what-if'
import { call, type CallOptions } from '../../../../ipc/client'
import { undo } from '../../../../ipc/commands/project'
import { whatIfCommand } from '../../../../ipc/commands/tune'
import { WORKING } from '../../../../ipc/schemas'
import ChartView from '../../../components/ChartView.vue'
import EditButton from '../../../components/EditButton.vue'
import UiButton from '../../../components/UiButton.vue'
import UiEmpty from '../../../components/UiEmpty.vue'
import UiNotice from '../../../components/UiNotice.vue'
import UiSelect from '../../../components/UiSelect.vue'
import { useLatest, versionOf } from '../../../composables/job'
import { useProject } from '../../../stores/project'
import { nameOf } from '../names'
import NumberPicker from '../numbers/NumberPicker.vue'
import SpanFields from '../numbers/SpanFields.vue'
import { useTuning } from '../search/store'
import { useWhatIf } from './store'

const { scope } = defineProps<{ scope: Scope }>()
const emit = defineEmits<{ close: [] }>()
const [project, whatIf, tuning] = [useProject(), useWhatIf(), useTuning()]
const work = useLatest(
  () => (whatIf.spans.length > 0 ? { spans: whatIf.spans, scope, version: versionOf([WORKING]) } : null),
  (asked, options: CallOptions<WhatIf>) =>
    call(whatIfCommand, { spans: asked.spans, scope: asked.scope }, options),
)

/** What has come in so far, or else the last whole answer. */
const result = computed(() => (work.pending && work.progress) || work.result)
const isStale = computed(() => work.pending && !work.progress)
const numbers = computed(() =>
  (result.value?.spans ?? []).flatMap(({ path }) => {
    const knob = knobAt(project.document, path)
    return knob ? [{ knob, name: numberName(project.document, path) }] : []
  }),
)
const chart = computed(() => {
  if (!result.value || numbers.value.length < result.value.spans.length) return null
  return (numbers.value.length > 1 ? whatIfMap : whatIfChart)({
    result: result.value,
    numbers: numbers.value,
    nameOf,
  })
})

/** The values that the keyboard has chosen. */
const chosen = ref<number[]>([])
/** The label of the edit last made here. It is spoken of only while it is the one that Undo takes back. */
const taken = shallowRef<string>()
const isTaken = computed(() => taken.value !== undefined && taken.value === project.current?.undoLabel)
const refusal = shallowRef('')
const status = computed(() => {
  if (isTaken.value) return `${taken.value}.`
  return project.readOnly ? '' : 'Click the plot to take a value.'
})
watch([() => project.document, () => whatIf.spans], () => (refusal.value = ''))
watch(
  () => JSON.stringify([result.value?.axes, numbers.value.map(({ knob }) => knob.value)]),
  () => {
    const nearest = (axis: readonly number[], to: number): number =>
      axis.toSorted((a, b) => Math.abs(a - to) - Math.abs(b - to))[0]
    chosen.value = numbers.value.map(({ knob }, at) => nearest(result.value!.axes[at], knob.value))
  },
)

async function take(values: readonly number[]): Promise<void> {
  if (project.readOnly || isStale.value) return
  const settings = numbers.value.map(({ knob }, at) => ({ path: knob.path, value: values[at] }))
  const text = numbers.value.map(({ name, knob }, at) => `${name} to ${knob.text(values[at])}`).join(' and ')
  const changes = settingChanges(project.document, settings)
  const refuse = (why: string): void => void (refusal.value = `Did not set ${text}. ${why}`)
  refusal.value = ''
  if (changes.length === 0 || !unlessFaulty(() => resolveChanged(project, changes), refuse)) return
  const point = result.value?.points.find((each) => each.values.join() === values.join())
  if (point?.reading === null) return refuse('The fight could not be solved there.')
  if (await project.edit(`Set ${text}`, changes)) taken.value = `Set ${text}`
}

/** The button goes with the edit, so the focus stays in the dialog by moving to the next control. */
function undoTaken({ currentTarget }: MouseEvent): void {
  const row = (currentTarget as HTMLElement).parentElement
  row?.querySelector('select')?.focus()
  void call(undo)
}

function takeAt(x: number, y: number): void {
  const { spans, axes } = result.value!
  const cellAt = (axis: readonly number[], at: number): number =>
    axis[Math.min(axis.length - 1, Math.max(0, Math.round(at)))]
  void take(spans.length > 1 ? [cellAt(axes[0], x), cellAt(axes[1], y)] : [snap(spans[0], x)])
}

function add(path: Path): void {
  whatIf.spans = [...whatIf.spans, usualSpan(requireKnob(project.document, path))]
}

function tune(): void {
  tuning.allow(whatIf.spans)
  emit('close')
}
</script>

<template>
  <div class="spans">
    <SpanFields v-model="whatIf.spans" remove-label="Leave this number out" />
    <div v-if="whatIf.spans.length < 2" class="row">
      <NumberPicker :except="whatIf.spans.map(({ path }) => path)" @pick="add">
        <UiButton :icon="Plus">{{
          whatIf.spans.length > 0 ? 'A second number, for a map' : 'Choose a number'
        }}</UiButton>
      </NumberPicker>
    </div>
  </div>
  <UiNotice v-if="work.error" tone="danger">{{ work.error }}</UiNotice>
  <template v-else-if="chart && result">
    <div class="plot pane" :data-done="!work.pending">
      <ChartView :chart :stale="isStale" @plot-click="takeAt">
        <template #controls
          ><progress v-if="work.pending" aria-label="Values tried" :value="work.progress?.done ?? 0"
        /></template>
      </ChartView>
    </div>
    <div class="row wrap">
      <p class="grow" :class="refusal ? 'danger' : 'muted'" role="status">{{ refusal || status }}</p>
      <UiButton v-if="isTaken" variant="ghost" :icon="Undo2" @click="undoTaken">Undo</UiButton>
      <UiSelect
        v-for="({ name, knob }, at) in numbers"
        :key="name"
        v-model="chosen[at]"
        :label="`Value of ${name}`"
        :options="result.axes[at].map((value) => ({ value, label: knob.text(value) }))"
      />
      <EditButton @click="take(chosen)">Take it</EditButton>
      <UiButton variant="primary" :icon="WandSparkles" @click="tune">Tune from here</UiButton>
    </div>
  </template>
  <UiEmpty v-else-if="work.pending" title="Trying the range…" />
  <UiEmpty
    v-else
    title="Choose a number to vary"
    text="Or right-click any number in the data, and choose What if."
  />
</template>

<style scoped>
.spans {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr));
  gap: 8px 32px;
}
.plot {
  min-height: 400px;
}
</style>
