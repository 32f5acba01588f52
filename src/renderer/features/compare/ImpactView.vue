<script setup lang="ts">
import { computed } from 'vue'
import { formatCount } from '../../../core/wording/numbers'
import { editsWithout } from '../../../core/compare/apply'
import { changesTitle, type DataChange } from '../../../core/compare/diff'
import { usualSetting } from '../../../core/compare/axes'
import { helpsPlayer } from '../../../core/compare/movement'
import { leadingShifts, matchCells } from '../../../core/compare/shifts'
import { verdictChanges } from '../../../core/compare/verdict-changes'
import UiNotice from '../../components/UiNotice.vue'
import { useInquiry } from './inquiry'
import ShiftList from './ShiftList.vue'
import { isSettled, useSweep, withEdits } from './sources'
import { useCompare } from './store'
import VerdictList from './VerdictList.vue'

const { changes } = defineProps<{ changes: readonly DataChange[] }>()
const [compare, inquiry] = [useCompare(), useInquiry()]
const title = computed(() => changesTitle(changes))
const without = useSweep(() =>
  compare.diff && compare.sources
    ? withEdits(compare.sources.after, editsWithout(compare.diff, changes))
    : null,
)

const impact = computed(() => {
  const [was, now] = [without.value.view, compare.sweeps.after]
  if (!isSettled(was) || !isSettled(now)) return null
  const matches = matchCells(was.results.values(), now.results.values())
  const shifts = leadingShifts(matches)
  const real = shifts.filter(({ noise }) => !noise)
  const rose = real.filter(({ measure, before, after }) => helpsPlayer(measure, after - before)).length
  return {
    shifts,
    rose,
    fell: real.length - rose,
    gained: now.results.size - matches.length,
    lost: was.results.size - matches.length,
    verdicts: verdictChanges(was, now, compare.nameOf),
  }
})
</script>

<template>
  <section class="scroll stack gap-12 breaks inset" aria-label="What it moved" :aria-busy="!impact">
    <div>
      <h2>{{ title.name }}</h2>
      <p>{{ title.detail }}</p>
      <p class="muted small">
        {{ compare.after.label }} without this, and with it. Figures are with
        {{ usualSetting(inquiry.where.board, compare.nameOf) }}.
      </p>
    </div>
    <UiNotice v-if="without.error" tone="danger">{{ without.error }}</UiNotice>
    <p v-else-if="!impact" class="muted" role="status">Solving the game without it…</p>
    <template v-else>
      <p v-if="impact.gained > 0">{{ formatCount(impact.gained, 'matchup') }} cannot be fought without it.</p>
      <p v-if="impact.lost > 0">It took away {{ formatCount(impact.lost, 'matchup') }}.</p>
      <div v-if="impact.verdicts.length > 0">
        <h3 class="eyebrow">Verdicts that hang on it</h3>
        <VerdictList :verdicts="impact.verdicts" />
      </div>
      <div v-if="impact.shifts.length > 0">
        <h3 class="eyebrow">
          It moved {{ formatCount(impact.rose + impact.fell, 'matchup') }}: {{ impact.rose }} easier,
          {{ impact.fell }} harder
        </h3>
        <ShiftList :shifts="impact.shifts" :first="30" />
      </div>
      <p v-else class="muted">It moved no matchup.</p>
    </template>
  </section>
</template>
