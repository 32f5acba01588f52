<script setup lang="ts">
import { computed } from 'vue'
import { tierId } from '../../../core/boards/cell'
import { rankingChart } from '../../../core/charts/ranking'
import { lineName, listOn, nounsOn, usualSetting } from '../../../core/compare/axes'
import { biggestMovers, leadingShifts, matchCells, moversOf, rankedAxis } from '../../../core/compare/shifts'
import { outcomesOf, tellingMeasure, unwonText } from '../../../core/compare/shifts'
import { verdictChanges } from '../../../core/compare/verdict-changes'
import { measureName } from '../../../core/wording/figures'
import ChartView from '../../components/ChartView.vue'
import { useInquiry } from './inquiry'
import MovementRow from './MovementRow.vue'
import ShiftList from './ShiftList.vue'
import { useCompare } from './store'
import VerdictList from './VerdictList.vue'

const MAX_MOVERS = 8
const MAX_RANKED = 60

const [compare, inquiry] = [useCompare(), useInquiry()]
const shownTier = computed(() => tierId(inquiry.where))
const fresh = computed(
  () =>
    compare.settled ||
    Object.values(compare.sweeps).every(
      ({ verdicts, pendingTiers }) => verdicts.has(shownTier.value) && !pendingTiers.has(shownTier.value),
    ),
)
/** The last results with this tier whole: half-solved sweeps would make the lists jump about. */
const sweeps = computed<typeof compare.sweeps | null>((previous) =>
  fresh.value ? compare.sweeps : (previous ?? null),
)
const tierName = computed(() => compare.nameOf('tiers', String(inquiry.tier)))

const verdicts = computed(() => {
  if (!sweeps.value) return []
  const { before, after } = sweeps.value
  const isShown = ({ tier }: { tier: number }): number => Number(tier === inquiry.tier)
  const changes = verdictChanges(before, after, compare.nameOf)
  return changes.sort((a, b) => isShown(b) - isShown(a) || a.tier - b.tier)
})
const matches = computed(() => {
  const [before, after] = [sweeps.value?.before, sweeps.value?.after].map(
    (one) => one?.results.values() ?? [],
  )
  return matchCells(before, after).filter(([cell]) => tierId(cell) === shownTier.value)
})
/** One that the designer chose, if every sweep has it, and else one in which something moved. */
const measure = computed(() =>
  inquiry.measure !== inquiry.leadMeasure && outcomesOf(inquiry.where.board).includes(inquiry.measure)
    ? inquiry.measure
    : tellingMeasure(matches.value, inquiry.leadMeasure),
)
const movers = computed(() => biggestMovers(matches.value, measure.value).slice(0, MAX_MOVERS))
const shifts = computed(() => leadingShifts(matches.value))
const ranking = computed(() => {
  const { board } = inquiry.where
  const axis = rankedAxis(matches.value)
  const rows = moversOf(matches.value, axis, measure.value)
  return rankingChart({
    title: `${nounsOn(board, axis).Many} before and after, ${tierName.value}`,
    subtitle:
      rows.length > MAX_RANKED
        ? `The ${MAX_RANKED} that moved most`
        : `With ${usualSetting(board, compare.nameOf)}`,
    itemTitle: nounsOn(board, axis).One,
    measure: measure.value,
    lists: { rows: listOn(board, axis) },
    beforeLabel: compare.before.label,
    afterLabel: compare.after.label,
    items: rows
      .slice(0, MAX_RANKED)
      .map((mover) => ({ ...mover, name: compare.nameOf(mover.list, mover.id) })),
  })
})
</script>

<template>
  <p v-if="!sweeps" class="muted padded" role="status">Solving both versions…</p>
  <div v-else class="scroll inset" :class="{ stale: !fresh }" tabindex="0">
    <section aria-label="Verdicts">
      <h2 class="eyebrow">Verdicts</h2>
      <VerdictList :verdicts="verdicts" />
      <p v-if="!compare.settled" class="muted small">Other tiers are still being solved…</p>
      <p v-else-if="verdicts.length === 0" class="muted">No verdict changed.</p>
    </section>
    <section v-if="movers.length > 0" aria-label="Biggest movers">
      <h2 class="eyebrow">Biggest movers in {{ tierName }}, by mean {{ measureName(measure) }}</h2>
      <MovementRow
        v-for="mover in movers"
        :key="`${mover.list}:${mover.id}`"
        :name="lineName(mover, compare.nameOf)"
        :detail="unwonText(mover)"
        :movement="mover"
      />
    </section>
    <section aria-label="Biggest shifts">
      <h2 class="eyebrow">Biggest shifts in {{ tierName }}</h2>
      <ShiftList :shifts="shifts" :first="6" />
      <p v-if="shifts.length === 0" class="muted">No matchup moved in this tier.</p>
    </section>
    <ChartView v-if="movers.length > 0" :chart="ranking" :height="ranking.leastSize?.height" />
  </div>
</template>

<style scoped>
section {
  margin-bottom: 16px;
}
h2 {
  margin-bottom: 4px;
}
</style>
