<script setup lang="ts">
import { computed } from 'vue'
import { rankingChart } from '../../../core/charts/ranking'
import { biggestMovers, matchPairs, moversOf, shiftsOf } from '../../../core/compare/shifts'
import { verdictChanges } from '../../../core/compare/verdict-changes'
import ChartView from '../../components/ChartView.vue'
import { useInquiry } from './inquiry'
import MovementRow from './MovementRow.vue'
import ShiftList from './ShiftList.vue'
import { useCompare } from './store'
import VerdictList from './VerdictList.vue'

const MAX_MOVERS = 8
const MAX_RANKED = 60

const [compare, inquiry] = [useCompare(), useInquiry()]
const isSolved = (tier: number): boolean =>
  Object.values(compare.sweeps).every(
    ({ reports, pendingTiers }) => reports.has(tier) && !pendingTiers.has(tier),
  )
const fresh = computed(() => compare.settled || isSolved(inquiry.tier))
/** The last results with this tier whole: half-solved sweeps would make the lists jump about. */
const sweeps = computed<typeof compare.sweeps | null>((previous) =>
  fresh.value ? compare.sweeps : (previous ?? null),
)
const tierName = computed(() => compare.nameOf('tiers', String(inquiry.tier)))

const verdicts = computed(() =>
  sweeps.value
    ? verdictChanges(
        sweeps.value.before.reports.values(),
        sweeps.value.after.reports.values(),
        compare.nameOf,
      ).sort((a, b) => Number(b.tier === inquiry.tier) - Number(a.tier === inquiry.tier) || a.tier - b.tier)
    : [],
)
const matches = computed(() =>
  sweeps.value
    ? matchPairs(sweeps.value.before.pairs.values(), sweeps.value.after.pairs.values()).filter(
        ([{ tier }]) => tier === inquiry.tier,
      )
    : [],
)
const movers = computed(() => biggestMovers(matches.value).slice(0, MAX_MOVERS))
const shifts = computed(() => shiftsOf(matches.value))
const ranking = computed(() => {
  const weapons = moversOf(matches.value, 'weapons')
  return rankingChart({
    title: `Weapons before and after, ${tierName.value}`,
    subtitle: weapons.length > MAX_RANKED ? `The ${MAX_RANKED} that moved most` : 'With the best armor',
    itemTitle: 'Weapon',
    beforeLabel: compare.before.label,
    afterLabel: compare.after.label,
    items: weapons
      .slice(0, MAX_RANKED)
      .map((mover) => ({ ...mover, name: compare.nameOf('weapons', mover.id) })),
  })
})
</script>

<template>
  <p v-if="!sweeps" class="muted padded" role="status">Solving both versions…</p>
  <div v-else class="outcome scroll" :class="{ stale: !fresh }" tabindex="0">
    <section aria-label="Verdicts">
      <h2 class="eyebrow">Verdicts</h2>
      <VerdictList :verdicts="verdicts" />
      <p v-if="!compare.settled" class="muted small">Other tiers are still being solved…</p>
      <p v-else-if="verdicts.length === 0" class="muted">No verdict changed.</p>
    </section>
    <section v-if="movers.length > 0" aria-label="Biggest movers">
      <h2 class="eyebrow">Biggest movers in {{ tierName }}, by mean win rate</h2>
      <MovementRow
        v-for="mover in movers"
        :key="`${mover.list}:${mover.id}`"
        :name="`${mover.list === 'enemies' ? 'Against ' : ''}${compare.nameOf(mover.list, mover.id)}`"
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
.outcome {
  padding: 12px;
}
section {
  margin-bottom: 16px;
}
h2 {
  margin-bottom: 4px;
}
</style>
