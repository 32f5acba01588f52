<script setup lang="ts">
import { computed } from 'vue'
import { formatPercent, formatPoints } from '../../../../core/wording/numbers'
import { matchupsOf, type RowMatchup } from '../../../../core/editing/standings'
import { cellId } from '../../../../core/boards/cell'
import UiBadge from '../../../components/UiBadge.vue'
import { useProject } from '../../../stores/project'
import { useResults } from '../../../stores/results'
import { useView } from '../../../stores/view'
import type { LiveStanding } from '../standings'

const { list, id, standing } = defineProps<{ list: string; id: string; standing: LiveStanding }>()
const MAX_SHOWN = 3
const project = useProject()
const results = useResults()
const view = useView()

const groups = computed(() => {
  const all = matchupsOf(results.working.pairs.values(), standing.tier, list, id)
  const best = all.slice(0, Math.min(MAX_SHOWN, Math.ceil(all.length / 2)))
  const worst = all.slice(best.length).slice(-MAX_SHOWN).reverse()
  const against = list === 'enemies'
  return [
    { title: against ? 'Best weapons against it' : 'Best matchups', matchups: best },
    { title: against ? 'Worst weapons against it' : 'Worst matchups', matchups: worst },
  ].filter(({ matchups }) => matchups.length > 0)
})

function describe({ pair }: RowMatchup): string {
  const [weapon, enemy] = [project.nameOf('weapons', pair.weapon), project.nameOf('enemies', pair.enemy)]
  return list === 'weapons' ? enemy : list === 'enemies' ? weapon : `${weapon} vs ${enemy}`
}
</script>

<template>
  <p class="row" :class="{ stale: standing.stale }">
    <strong v-if="standing.average !== null" class="number">{{ formatPercent(standing.average) }}</strong>
    <span class="muted small grow truncate">
      {{ standing.shift && Math.abs(standing.shift) >= 0.0005 ? formatPoints(standing.shift) : 'average' }} in
      tier {{ standing.tier }}
    </span>
    <UiBadge :tone="standing.tone">{{ standing.verdict }}</UiBadge>
  </p>
  <div v-for="{ title, matchups } in groups" :key="title">
    <p class="muted small">{{ title }}</p>
    <ul :aria-label="title">
      <li v-for="matchup in matchups" :key="cellId(matchup.pair)">
        <button
          class="row"
          :class="{ stale: results.working.pending.has(cellId(matchup.pair)) }"
          @click="view.select(matchup.pair)"
        >
          <span class="link grow truncate">{{ describe(matchup) }}</span>
          <span class="number">{{ formatPercent(matchup.win) }}</span>
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
button {
  width: 100%;
  min-height: 24px;
}
</style>
