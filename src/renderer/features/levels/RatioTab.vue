<script setup lang="ts">
import { computed } from 'vue'
import type { LevelsData } from '../../../core/charts/levels'
import type { Term } from '../../../core/levels/stats'
import { vocabularyOf } from '../../../core/project/vocabulary'
import { ratioJob } from '../../../ipc/jobs/levels'
import UiSelect from '../../components/UiSelect.vue'
import { useJob } from '../../composables/job'
import { useProject } from '../../stores/project'
import { asChoices, rowsIn, useChoice } from './choices'
import LevelsChart from './LevelsChart.vue'
import { usePlotted } from './plotted'
import QuantityPicker from './QuantityPicker.vue'

const project = useProject()
const plotted = usePlotted()
const { list, quantity, label } = plotted
const rows = computed(() => asChoices(rowsIn(list.value)))
const over = useChoice('levels.ratio.over', () => rows.value)
const under = useChoice(
  'levels.ratio.under',
  () => rows.value,
  () => {
    const all = project.rows(list.value)
    return [...all.values()].findLast(({ tier }) => tier === all.get(over.value)?.tier)?.id
  },
)

type TermChoice = { value: string; label: string; term: Term | null }
const terms = computed((): TermChoice[] => {
  const { curves, constants } = vocabularyOf(project.document)
  const choice = (kind: Term['kind'], id: string): TermChoice => ({
    value: kind === 'curve' ? `${id}()` : id,
    label: `${id} (${kind})`,
    term: { kind, id },
  })
  const all = [...curves.map((id) => choice('curve', id)), ...constants.map((id) => choice('constant', id))]
  return [{ value: '', label: 'Nothing', term: null }, ...all]
})
const without = useChoice(
  'levels.ratio.without',
  () => terms.value,
  () => terms.value.find(({ value }) => /scaling/i.test(value))?.value,
)

const work = useJob(ratioJob, () => ({
  list: list.value,
  over: over.value,
  under: under.value,
  quantity: quantity.value,
  without: terms.value.find(({ value }) => value === without.value)?.term ?? null,
}))
const chart = computed(
  (): LevelsData | null =>
    work.result && {
      ...work.result,
      title: `${project.nameOf(list.value, over.value)} to ${project.nameOf(list.value, under.value)}`,
      subtitle: `${label.value} of the first, as a share of the second's`,
      quantity: 'Ratio',
      unit: 'share',
    },
)
</script>

<template>
  <div class="toolbar">
    <QuantityPicker :plotted />
    <UiSelect v-model="over" label="Ratio of" show-label :options="rows" />
    <UiSelect v-model="under" label="To" show-label :options="rows" />
    <UiSelect v-if="terms.length > 1" v-model="without" label="Also without" show-label :options="terms" />
  </div>
  <LevelsChart class="padded" :data="chart" :pending="work.pending" :error="work.error" />
</template>
