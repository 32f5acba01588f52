<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import { call } from '../../../ipc/client'
import { chooseFile } from '../../../ipc/commands/app'
import { BASELINE, WORKING, type DataSource } from '../../../ipc/schemas'
import type { Choice } from '../../components/types'
import UiButton from '../../components/UiButton.vue'
import UiSelect from '../../components/UiSelect.vue'
import { sourceOf, timeText, useSnapshots } from '../snapshots/store'
import { useProject } from '../../stores/project'
import { useCompare } from './store'

const ELSEWHERE = 'elsewhere'

const [compare, snapshots, project] = [useCompare(), useSnapshots(), useProject()]
/** Holds a select on "Another project…" while the dialog is open, so that cancelling puts it back. */
const browsing = ref<string | null>(null)
const choice = (source: DataSource, label: string): Choice<string> => ({
  value: JSON.stringify(source),
  label,
})

const options = computed(() => {
  const isShared = (name: string): boolean => snapshots.all.filter((other) => other.name === name).length > 1
  const usual = [
    choice(WORKING, project.current?.viewing ? `${project.current.viewing} (on show)` : 'Working data'),
    choice(BASELINE, `Baseline: ${project.current?.baselineLabel}`),
    ...snapshots.all
      .toReversed()
      .map((one) => choice(sourceOf(one), isShared(one.name) ? `${one.name} (${timeText(one)})` : one.name)),
  ]
  const others = [compare.before, compare.after].map(({ source, label }) => choice(source, label))
  const all = [...usual, ...others, { value: ELSEWHERE, label: 'Another project…' }]
  return all.filter(({ value }, index) => all.findIndex((one) => one.value === value) === index)
})

async function pick(side: 'before' | 'after', value: string): Promise<void> {
  if (value !== ELSEWHERE) {
    const source = JSON.parse(value) as DataSource
    const known = [compare.before, compare.after].find((one) => JSON.stringify(one.source) === value)
    return compare.choose({ [side]: { source, label: source.changes && known?.label } })
  }
  browsing.value = side
  const path = await call(chooseFile, {
    title: "Choose another project's balance.json, or a snapshot",
    filters: [{ name: 'Counterweight project', extensions: ['json'] }],
  }).finally(() => (browsing.value = null))
  if (path !== null) compare.choose({ [side]: { source: { kind: 'path', path } } })
}

function swap(): void {
  const [after, before] = [compare.before, compare.after].map(({ source, label }) => ({
    source,
    label: source.changes && label,
  }))
  compare.choose({ before, after })
}
</script>

<template>
  <div class="pickers row gap-4">
    <template v-for="side in ['before', 'after'] as const" :key="side">
      <UiButton v-if="side === 'after'" :icon="ArrowLeftRight" label="Swap before and after" @click="swap" />
      <UiSelect
        show-label
        :label="side === 'before' ? 'Before' : 'After'"
        :options="options"
        :model-value="browsing === side ? ELSEWHERE : JSON.stringify(compare[side].source)"
        @update:model-value="pick(side, $event)"
      />
    </template>
  </div>
</template>

<style scoped>
.pickers :deep(select) {
  max-width: 180px;
}
</style>
