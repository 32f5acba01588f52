<script setup lang="ts">
import type { DataSource } from '../../../ipc/schemas'
import { summaryJob } from '../../../ipc/jobs/compare'
import { useCompare } from '../compare/store'
import { useJob } from '../../composables/job'
import { steady } from '../../composables/steady'

/** `earlier` is what it follows on from, if anything. The slots are for its badges and its buttons. */
const { source, earlier } = defineProps<{
  title: string
  detail: string
  note?: string
  source: DataSource
  earlier?: DataSource
}>()
const compare = useCompare()
const sources = steady(() => (earlier ? [earlier, source] : []))
const summary = useJob(summaryJob, () => (sources.value.length > 0 ? {} : null), {
  sources: () => sources.value,
})
</script>

<template>
  <li class="entry stack gap-4" :class="source.kind" :aria-label="title">
    <div class="row heading">
      <h3 class="truncate" :title="title">{{ title }}</h3>
      <slot name="badges" />
      <span class="muted small grow truncate">{{ detail }}</span>
      <slot name="tools" />
    </div>
    <p v-if="note" class="note breaks">{{ note }}</p>
    <p v-if="summary.error" class="danger small">{{ summary.error }}</p>
    <button
      v-else-if="earlier"
      type="button"
      class="link small summary breaks"
      :class="{ stale: summary.pending }"
      title="Open these changes in Compare"
      @click="compare.open(earlier, source)"
    >
      {{ summary.result ?? 'Comparing…' }}
    </button>
    <p v-else-if="source.kind === 'snapshot'" class="muted small">The first snapshot</p>
    <div class="row buttons wrap gap-6"><slot /></div>
  </li>
</template>

<style scoped>
.entry {
  position: relative;
  margin-left: 5px;
  padding: 0 0 22px 20px;
  border-left: 2px solid var(--border);
}
.entry:last-child {
  border-left-color: transparent;
}
.entry::before {
  position: absolute;
  top: 0;
  left: -7px;
  width: 12px;
  height: 12px;
  border: 2px solid var(--accent);
  border-radius: 50%;
  background: var(--accent);
  content: '';
}
.entry.working::before {
  background: var(--surface);
}
.heading {
  margin-top: -4px;
}
.note {
  white-space: pre-line;
}
.summary {
  align-self: flex-start;
}
.buttons {
  margin-top: 4px;
}
</style>
