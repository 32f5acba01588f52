<script setup lang="ts">
import { computed } from 'vue'
import { measureName } from '../../../../core/wording/figures'
import { formatPercent, formatPoints } from '../../../../core/wording/numbers'
import { matchupsOf, type RowMatchup } from '../../../../core/editing/standings'
import { isMostlyDrawn } from '../../../../core/boards/averages'
import { boardOf } from '../../../../core/boards/boards'
import { nounsOf } from '../../../../core/boards/nouns'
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

const board = computed(() => boardOf(standing.board))
const shift = computed(() =>
  standing.shift && Math.abs(standing.shift) >= 0.0005 ? `, ${formatPoints(standing.shift)}` : '',
)
const groups = computed(() => {
  const all = matchupsOf(results.working.results.values(), standing, { list, id })
  const best = all.slice(0, Math.min(MAX_SHOWN, Math.ceil(all.length / 2)))
  const worst = all.slice(best.length).slice(-MAX_SHOWN).reverse()
  const what = list === board.value.columns ? `${nounsOf(board.value.rows).many} against it` : 'matchups'
  return [
    { title: `Best ${what}`, matchups: best },
    { title: `Worst ${what}`, matchups: worst },
  ].filter(({ matchups }) => matchups.length > 0)
})

function isDrawn({ cell }: RowMatchup): boolean {
  return [board.value.rows, board.value.columns].some((side) => side === list) && isMostlyDrawn(cell)
}

function describe({ cell }: RowMatchup): string {
  const { rows, columns } = board.value
  const [row, column] = [project.nameOf(rows, cell.row), project.nameOf(columns, cell.column)]
  return list === rows ? column : list === columns ? row : `${row} vs ${column}`
}
</script>

<template>
  <p class="row" :class="{ stale: standing.stale }">
    <strong class="number">{{ formatPercent(standing.average, 1, standing.isSampled) }}</strong>
    <span class="muted small grow truncate">
      {{ measureName(standing.measure) }}{{ shift }} in tier {{ standing.tier }}
    </span>
    <UiBadge :tone="standing.tone">{{ standing.verdict }}</UiBadge>
  </p>
  <div v-for="{ title, matchups } in groups" :key="title">
    <p class="muted small">{{ title }}</p>
    <ul :aria-label="title">
      <li v-for="matchup in matchups" :key="cellId(matchup.cell)">
        <button
          class="row line-button"
          :class="{ stale: results.working.pending.has(cellId(matchup.cell)) }"
          @click="view.select(matchup.cell)"
        >
          <span class="link grow truncate">{{ describe(matchup) }}</span>
          <span class="number">{{
            isDrawn(matchup) ? 'draw' : formatPercent(matchup.value, 1, matchup.cell.method !== 'exact')
          }}</span>
        </button>
      </li>
    </ul>
  </div>
</template>
