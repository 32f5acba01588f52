<script setup lang="ts">
import { computed } from 'vue'
import { boardOf } from '../../../core/boards/boards'
import { nounsOf } from '../../../core/boards/nouns'
import { EVEN, SAFE, TOP_LEVEL } from '../../../core/explain/battle/level'
import { formatNumber, formatPercent } from '../../../core/wording/numbers'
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

const found = computed(() => [...((work.pending && work.progress) || work.result || [])])
const ours = computed(() => project.nameOf(board.value.rows, battle.cell.row))
const isFlat = computed(() => found.value.length > 0 && found.value.every(([, { matters }]) => !matters))
const rows = computed((): ShareRow[] => {
  const highest = Math.max(
    1,
    ...found.value.map(([, { even, safe, now }]) => Math.max(now, safe ?? even ?? 0)),
  )
  const text = (level: number | null): string => (level === null ? `over ${TOP_LEVEL}` : String(level))
  return found.value.map(([column, { even, safe, now }]) => ({
    name: project.nameOf(board.value.columns, column),
    cells: [text(even)],
    share: (safe ?? highest) / highest,
    tone: safe === null || safe > now ? 'loss' : undefined,
    text: text(safe),
    isCurrent: column === battle.cell.column,
    pick: () => view.select({ ...battle.cell, column }, view.selectedVariant),
  }))
})
</script>

<template>
  <div class="stack gap-12" :class="{ stale: work.pending && !work.progress }" :aria-busy="work.pending">
    <UiNotice v-if="work.error" tone="danger">{{ work.error }}</UiNotice>
    <UiNotice v-else-if="isFlat">
      Level makes no difference to {{ ours }}. Write their numbers as formulas of <code>level</code>, such as
      <code>30 + 6 * level</code>, to see the level that each battle needs.
    </UiNotice>
    <template v-else-if="found.length > 0">
      <p class="muted breaks">
        {{ ours }} is at level {{ formatNumber(found[0][1].now) }}. Only its level is varied: its gear and its
        foes stay as they are.
      </p>
      <ShareTable
        :title="`The lowest level at which ${ours} wins`"
        :columns="[
          nounsOf(board.columns).One,
          `Wins ${formatPercent(EVEN, 0)}`,
          `Wins ${formatPercent(SAFE, 0)}`,
        ]"
        :rows="rows"
      />
      <p class="muted small">
        Under {{ battle.play === 'basic' ? 'Attack only' : 'the written tactics' }}, with win rates sampled to
        2 points.
      </p>
    </template>
    <p v-if="work.pending && !isFlat" class="muted">Working it out…</p>
  </div>
</template>
