<script setup lang="ts">
import { computed } from 'vue'
import { NOISE_ERRORS } from '../../../core/estimates'
import type { Worth } from '../../../core/explain/battle/worth'
import { formatFigure, measureName } from '../../../core/wording/figures'
import { formatPoints } from '../../../core/wording/numbers'
import { worthJob, type BattleQuestion } from '../../../ipc/jobs/battle'
import UiNotice from '../../components/UiNotice.vue'
import { useJob } from '../../composables/job'
import { useView } from '../../stores/view'
import type { ShareRow } from '../matchup/share-row'
import ShareTable from '../matchup/ShareTable.vue'
import { errorText } from '../matchup/wording'

const GROUPS = [
  { title: 'Fighters', one: 'Fighter', lists: ['heroes', 'enemies'] },
  { title: 'Skills', one: 'Skill', lists: ['skills'] },
  { title: 'Supplies', one: 'Supply', lists: ['supplies'] },
]

const { battle } = defineProps<{ battle: BattleQuestion }>()
const view = useView()
const work = useJob(worthJob, () => ({ ...battle, measure: view.lead }), { background: true })

const found = computed(() => (work.pending && work.progress) || work.result || [])
const groups = computed(() =>
  GROUPS.map((group) => ({
    ...group,
    rows: found.value
      .filter(({ list }) => group.lists.includes(list))
      .sort((a, b) => b.worth.value - a.worth.value)
      .map(rowOf),
  })).filter(({ rows }) => rows.length > 0),
)

function rowOf({ list, id, name, without, worth }: Worth): ShareRow {
  const largest = Math.max(0.01, ...found.value.map((each) => Math.abs(each.worth.value)))
  const isReal = Math.abs(worth.value) > NOISE_ERRORS * worth.standardError
  return {
    name,
    cells: [formatFigure(view.lead, without, 0)],
    share: isReal ? Math.abs(worth.value) / largest : 0,
    tone: worth.value < 0 ? 'loss' : 'gain',
    text: isReal ? `${formatPoints(worth.value)} ${errorText(worth)}` : 'too little to tell',
    pick: list === 'supplies' ? undefined : () => view.revealRow(list, id),
  }
}
</script>

<template>
  <div class="stack gap-12" :class="{ stale: work.pending && !work.progress }" :aria-busy="work.pending">
    <UiNotice v-if="work.error" tone="danger">{{ work.error }}</UiNotice>
    <ShareTable
      v-for="{ title, one, rows } in groups"
      :key="title"
      :title="title"
      :columns="[one, 'Without', 'Worth']"
      :rows="rows"
    />
    <p v-if="work.pending" class="muted">Working it out…</p>
    <p v-else-if="groups.length > 0" class="muted small">
      The {{ measureName(view.lead) }} with it, less that without it, on the same dice and under
      {{ battle.play === 'basic' ? 'Attack only' : 'the written tactics' }}. They work together, so these need
      not add up.
    </p>
    <p v-else-if="!work.error" class="muted">
      Give this side a second fighter, a skill or a supply to see what it is worth.
    </p>
  </div>
</template>
