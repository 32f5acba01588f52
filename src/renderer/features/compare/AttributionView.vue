<script setup lang="ts">
import { computed } from 'vue'
import type { Subject } from '../../../core/compare/gauges'
import { canonical } from '../../../core/compare/differences'
import { changesTitle, type DataChange } from '../../../core/compare/diff'
import { matchupName } from '../../../core/boards/sentences'
import { hasMoved, shiftText, stepText } from '../../../core/compare/movement'
import { verdictSentence } from '../../../core/compare/verdict-changes'
import { formatError } from '../../../core/wording/figures'
import { attributionJob } from '../../../ipc/jobs/compare'
import UiNotice from '../../components/UiNotice.vue'
import { useJob } from '../../composables/job'
import { useInquiry, type Question } from './inquiry'
import ShareBar from './ShareBar.vue'
import { useCompare } from './store'

const { question } = defineProps<{ question: Exclude<Question, { kind: 'changes' }> }>()
const [compare, inquiry] = [useCompare(), useInquiry()]

const subject = computed((): Subject =>
  question.kind === 'cell'
    ? { ...question.cell, measure: inquiry.measure, variant: inquiry.variant }
    : question.verdict,
)
const work = useJob(attributionJob, () => compare.sources && subject.value, {
  background: question.kind === 'verdict',
  sources: compare.jobSources,
})

const title = computed(() =>
  question.kind === 'verdict'
    ? verdictSentence(question.verdict)
    : matchupName(question.cell, compare.nameOf),
)
const setting = computed(() => [
  compare.nameOf('tiers', subject.value.tier),
  ...inquiry.variants
    .filter(
      ({ value }) =>
        question.kind === 'cell' && canonical({ ...value }) === canonical({ ...inquiry.variant }),
    )
    .map(({ label }) => label),
])
const shares = computed(() => {
  const byKey = new Map(compare.diff?.changes.map((change) => [change.key, change]))
  return (work.result?.shares ?? []).map((share) => {
    const changes = share.changes.flatMap((key): DataChange | [] => byKey.get(key) ?? [])
    return { ...share, ...changesTitle(changes) }
  })
})
const reach = computed(() => ({
  down: Math.max(0, ...shares.value.map(({ value }) => -value)),
  up: Math.max(0, ...shares.value.map(({ value }) => value)),
}))
</script>

<template>
  <section class="scroll stack gap-12 inset" aria-label="Attribution" :aria-busy="work.pending">
    <div>
      <h2 class="breaks">{{ title }}</h2>
      <p class="muted small">{{ setting.join(' · ') }}</p>
    </div>
    <UiNotice v-if="work.error">{{ work.error }}</UiNotice>
    <div v-if="work.pending && (!work.result || work.progress)" class="stack" role="status">
      <span class="muted small">Trying the edits in every order…</span>
      <progress aria-label="Attribution" :value="work.progress ?? 0" />
    </div>
    <div v-if="work.result" class="stack" :class="{ stale: work.pending }">
      <div class="total card">
        <p class="eyebrow">{{ work.result.label }}</p>
        <p class="figures row number">
          <span class="grow">{{ stepText(work.result.measure, work.result.ends) }}</span>
          <span v-if="work.result.noise" class="muted small">too little to tell</span>
          <template v-else>
            <strong data-total>{{ shiftText(work.result.measure, work.result) }}</strong>
            <span v-if="work.result.standardError > 0" class="muted small">{{
              formatError(work.result.measure, work.result)
            }}</span>
          </template>
        </p>
      </div>
      <UiNotice v-if="work.result.noise"
        >This shift is within its sampling error, so it may be chance.</UiNotice
      >
      <p v-if="work.result.isRough" class="muted small">
        With so many battles, each was played fewer times than for the heatmap.
      </p>
      <ul aria-label="Causes">
        <li v-for="share in shares" :key="share.changes[0]">
          <ShareBar
            :name="share.name"
            :detail="share.detail"
            :share="share"
            :reach="reach"
            :measure="work.result.measure"
            @click="inquiry.ask({ kind: 'changes', keys: share.changes })"
          />
        </li>
      </ul>
      <p v-if="shares.length === 0" class="muted">No edit moved this.</p>
      <p v-else class="muted small">
        <template v-if="!hasMoved(work.result)">These edits cancel out. </template>
        <template v-if="shares.length > 1">
          Each share is that edit's effect, averaged over
          {{ work.result.exact ? 'every order' : 'a sample of the orders' }} in which the edits could have
          been made. They add up to the whole shift.
        </template>
        Click an edit to see all that it moved.
      </p>
    </div>
  </section>
</template>

<style scoped>
progress {
  width: 100%;
}
.figures {
  font-size: 18px;
}
</style>
