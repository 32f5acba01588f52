<script setup lang="ts">
import { computed } from 'vue'
import type { PlayVariant } from '../../../core/boards/battles/board'
import { boardOf } from '../../../core/boards/boards'
import { cellId, type Cell } from '../../../core/boards/cell'
import { playJob, type BattleQuestion } from '../../../ipc/jobs/battle'
import UiNotice from '../../components/UiNotice.vue'
import UiTabs from '../../components/UiTabs.vue'
import { useJob } from '../../composables/job'
import { steady } from '../../composables/steady'
import { useProject } from '../../stores/project'
import { useResults } from '../../stores/results'
import { useRemembered } from '../../stores/ui-state'
import { useView } from '../../stores/view'
import MatchupFrame from '../matchup/MatchupFrame.vue'
import MatchupHeadline from '../matchup/MatchupHeadline.vue'
import BattleCourse from './BattleCourse.vue'
import BattleFighters from './BattleFighters.vue'
import BattleLevels from './BattleLevels.vue'
import BattlePlay from './BattlePlay.vue'
import BattleReplay from './BattleReplay.vue'
import BattleWorth from './BattleWorth.vue'

const SECTIONS = [
  { value: 'fighters', label: 'Fighters' },
  { value: 'turns', label: 'Turns' },
  { value: 'replay', label: 'Replay' },
  { value: 'worth', label: 'Worth' },
  { value: 'play', label: 'Play' },
  { value: 'levels', label: 'Levels' },
]

const { cell } = defineProps<{ cell: Cell }>()
const [project, results, view] = [useProject(), useResults(), useView()]
const section = useRemembered('battleSection', 'fighters', 'app')

const board = computed(() => boardOf(cell.board))
const battle = steady((): BattleQuestion => ({
  cell,
  play: (view.selectedVariant as PlayVariant | null)?.kind ?? 'written',
}))
const title = computed(
  () =>
    `${project.nameOf(board.value.rows, cell.row)} against ${project.nameOf(board.value.columns, cell.column)}`,
)
const latest = computed(() => results.latestCell(cellId(cell)))
/** The sweep has the written tactics' figures. */
const isSwept = computed(() => battle.value.play === 'written')
const played = useJob(playJob, () => (isSwept.value ? null : battle.value), { background: true })
const figures = computed(() => (isSwept.value ? latest.value.result?.measures : played.result?.figures))
const isStale = computed(() => (isSwept.value ? latest.value.isPending : played.pending))
const failure = computed(() => latest.value.failure ?? played.error)
const reasons = steady(() => latest.value.result?.approximate ?? [])
</script>

<template>
  <MatchupFrame>
    <template #top>
      <MatchupHeadline
        :title="isSwept ? title : `${title}, with ${board.describe({ kind: battle.play }, project.nameOf)}`"
        :figures="figures"
        :measure="view.lead"
        :average="view.selectedAverage"
        :stale="isStale"
      />
      <UiNotice v-if="failure" tone="danger">{{ failure }}</UiNotice>
      <UiNotice v-else-if="reasons.length > 0" tone="warning">
        <details>
          <summary>Approximate: the game does more here than is modelled</summary>
          <ul class="stack gap-4">
            <li v-for="reason in reasons" :key="reason" class="breaks">{{ reason }}</li>
          </ul>
        </details>
      </UiNotice>
    </template>
    <UiTabs v-if="!failure" v-model="section" class="sections" label="Explanation" :tabs="SECTIONS">
      <div :key="section === 'levels' ? cell.row : cellId(cell)" class="section">
        <BattleFighters v-if="section === 'fighters'" :battle="battle" />
        <BattleCourse v-else-if="section === 'turns'" :battle="battle" :title="title" />
        <BattleReplay v-else-if="section === 'replay'" :battle="battle" />
        <BattleWorth v-else-if="section === 'worth'" :battle="battle" />
        <BattlePlay v-else-if="section === 'play'" :cell="cell" />
        <BattleLevels v-else :battle="battle" />
      </div>
    </UiTabs>
  </MatchupFrame>
</template>
