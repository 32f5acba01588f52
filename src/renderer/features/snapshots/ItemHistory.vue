<script setup lang="ts">
import { ChartLine } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { historyChart } from '../../../core/charts/history'
import { historyHeading, spreadIn, type HistoryPoint, type Tracked } from '../../../core/compare/history'
import { anyOne } from '../../../core/boards/nouns'
import { AXES, lineName, listOn } from '../../../core/compare/axes'
import { tierId } from '../../../core/boards/cell'
import { outcomesOf } from '../../../core/compare/shifts'
import type { Measure } from '../../../core/measures'
import { namesOf } from '../../../core/project/rows'
import type { CallOptions } from '../../../ipc/client'
import { WORKING } from '../../../ipc/schemas'
import { automaticOr } from '../../components/measures'
import { editedSweep, readDocument } from '../compare/sources'
import ChartView from '../../components/ChartView.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import UiNotice from '../../components/UiNotice.vue'
import UiSelect from '../../components/UiSelect.vue'
import { useLatest, versionOf } from '../../composables/job'
import { useRenames } from '../../composables/renames'
import { useProject } from '../../stores/project'
import { useResults } from '../../stores/results'
import { useView } from '../../stores/view'
import { sourceOf, useSnapshots } from './store'

const [project, view, snapshots] = [useProject(), useView(), useSnapshots()]

const results = useResults()
const chosenMeasure = shallowRef<Measure | 'auto'>('auto')
const measure = computed<Measure>((previous) =>
  chosenMeasure.value === 'auto'
    ? (results.working.verdicts.get(tierId(view))?.measure ?? previous ?? 'win')
    : chosenMeasure.value,
)

const options = computed(() =>
  AXES.flatMap((axis) =>
    (view.tierPlan?.[`${axis}s`] ?? []).map((id) => {
      const item = { board: view.board, list: listOn(view.board, axis), id }
      return { value: `${item.list}:${id}`, label: lineName(item, project.nameOf), item }
    }),
  ),
)
const wanted = shallowRef(view.selected ? `${listOn(view.board, 'row')}:${view.selected.row}` : '')
useRenames((idNow) => {
  wanted.value = wanted.value.replace(
    /^(\w+):(.*)$/s,
    (_, list: string, id: string) => `${list}:${idNow(list, id)}`,
  )
})
const chosen = computed(
  () => options.value.find(({ value }) => value === wanted.value) ?? options.value.at(0),
)

const request = computed(() => {
  if (!chosen.value || snapshots.all.length === 0) return null
  const versions = snapshots.all.map((snapshot) => ({ label: snapshot.name, source: sourceOf(snapshot) }))
  return {
    followed: { ...chosen.value.item, tier: view.tier, measure: measure.value } satisfies Tracked,
    versions: project.readOnly ? versions : [...versions, { label: 'Working data', source: WORKING }],
    version: versionOf([WORKING]),
  }
})

const history = useLatest(
  () => request.value,
  async ({ followed, versions }, { signal }: CallOptions<never>) => {
    const newest = project.document
    const points: HistoryPoint[] = []
    for (const { label, source } of versions) {
      const version = await readDocument(source, signal)
      points.push({ label, spread: await spreadIn(version, newest, followed, editedSweep(source, signal)) })
    }
    return historyChart({ ...historyHeading(followed, namesOf(newest)), points })
  },
)
</script>

<template>
  <section class="pane" aria-label="History">
    <UiEmpty
      v-if="!request || !chosen"
      :icon="ChartLine"
      :title="chosen ? 'No snapshots yet' : 'Nothing to follow in this tier'"
      help="compare"
      :text="
        chosen
          ? 'Take one before you start tuning. You can then compare with it, go back to it, and follow any item from pass to pass.'
          : `Add ${anyOne(listOn(view.board, 'row'))} and ${anyOne(listOn(view.board, 'column'))}, or choose another tier.`
      "
    />
    <template v-else>
      <div class="toolbar">
        <UiSelect
          label="Follow"
          show-label
          :options="options"
          :model-value="chosen.value"
          @update:model-value="wanted = $event"
        />
        <UiSelect
          v-model="chosenMeasure"
          label="Measure"
          show-label
          :options="automaticOr(outcomesOf(view.board))"
        />
      </div>
      <UiNotice v-if="history.error" tone="danger">{{ history.error }}</UiNotice>
      <div v-else-if="history.result" class="pane padded">
        <ChartView :chart="history.result" :stale="history.pending" />
      </div>
      <p v-else class="muted padded" role="status">Solving each snapshot…</p>
    </template>
  </section>
</template>
