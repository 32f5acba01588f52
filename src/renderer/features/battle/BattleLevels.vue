<script setup lang="ts">
import { computed } from 'vue'
import { boardOf } from '../../../core/boards/boards'
import { nounsOf } from '../../../core/boards/nouns'
import { EVEN, SAFE, TOP_LEVEL } from '../../../core/explain/battle/level'
import { formatPercent } from '../../../core/wording/numbers'
import { levelsNeededJob, type BattleQuestion } from '../../../ipc/jobs/battle'
import UiNotice from '../../components/UiNotice.vue'
import { useJob } from '../../composables/job'
import { steady } from '../../composables/steady'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import type { ShareRow } from '../matchup/share-row'
import ShareTable from '../matchup/ShareTable.vue'

const { battle } = defineProps<{ battle: BattleQuestion }>()
const [project, view] = [useProject(), useView()]
const board = computed(() => boardOf(battle.cell.board))
/** Without the selected column, so that picking another starts no new work. */
const question = steady(() => ({
  ...battle,
  cell: { ...battle.cell, column: '' },
  columns: view.tierPlan?.columns ?? [],
}))
const work = useJob(levelsNeededJob, () => question.value, { background: true })

const rows = computed((): ShareRow[] => {
  const found = [...((work.pending && work.progress) || work.result || [])]
  const highest = Math.max(1, ...found.map(([, { even, safe }]) => safe ?? even ?? 0))
  const text = (level: number | null): string => (level === null ? `over ${TOP_LEVEL}` : String(level))
  return found.map(([column, { even, safe }]) => ({
    name: project.nameOf(board.value.columns, column),
    cells: [text(even)],
    share: (safe ?? highest) / highest,
    tone: safe === null ? 'loss' : undefined,
    text: text(safe),
    isCurrent: column === battle.cell.column,
    pick: () => view.select({ ...battle.cell, column }, view.selectedVariant),
  }))
})
</script>

<template>
  <div class="stack gap-12" :class="{ stale: work.pending && !work.progress }" :aria-busy="work.pending">
    <UiNotice v-if="work.error" tone="danger">{{ work.error }}</UiNotice>
    <ShareTable
      v-else
      :title="`The lowest level at which ${project.nameOf(board.rows, battle.cell.row)} wins`"
      :columns="[
        nounsOf(board.columns).One,
        `Wins ${formatPercent(EVEN, 0)}`,
        `Wins ${formatPercent(SAFE, 0)}`,
      ]"
      :rows="rows"
    />
    <p v-if="work.pending" class="muted">Working it out…</p>
    <p v-else class="muted small">
      In the same gear, under {{ battle.play === 'basic' ? 'Attack only' : 'the written tactics' }}. Whatever
      is written as a formula of <code>level</code> follows it, on both sides. Win rates are sampled to 2
      points.
    </p>
  </div>
</template>
