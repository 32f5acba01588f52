<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { exceedsError } from '../../../core/estimates'
import { HOPELESS, type Worth } from '../../../core/explain/battle/worth'
import { LEAD_MEASURES, type LeadMeasure } from '../../../core/lead-measures'
import { measureInfo } from '../../../core/measures'
import { formatChange, formatFigure } from '../../../core/wording/figures'
import { worthJob, type BattleQuestion } from '../../../ipc/jobs/battle'
import UiNotice from '../../components/UiNotice.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import { useJob } from '../../composables/job'
import { useView } from '../../stores/view'
import type { ShareRow } from '../matchup/share-row'
import ShareTable from '../matchup/ShareTable.vue'

const MEASURES = LEAD_MEASURES.map((value) => ({ value, label: measureInfo(value).label }))
const GROUPS = [
  { title: 'Fighters', one: 'Fighter', lists: ['heroes', 'enemies'] },
  { title: 'Skills', one: 'Skill', lists: ['skills'] },
  { title: 'Supplies', one: 'Supply', lists: ['supplies'] },
]

const { battle } = defineProps<{ battle: BattleQuestion }>()
const view = useView()
const work = useJob(worthJob, () => battle, { background: true })

/** The tier's own, until the other is asked for. */
const chosen = shallowRef<LeadMeasure>()
const measure = computed({ get: () => chosen.value ?? view.lead, set: (next) => (chosen.value = next) })
const found = computed(() => (work.pending && work.progress) || work.result || [])
const groups = computed(() =>
  GROUPS.map((group) => ({
    ...group,
    rows: found.value
      .filter(({ list }) => group.lists.includes(list))
      .sort((a, b) => b.worth[measure.value].value - a.worth[measure.value].value)
      .map(rowOf),
  })).filter(({ rows }) => rows.length > 0),
)
const isHopeless = computed(() =>
  found.value.slice(0, 1).some(({ without, worth }) => without.win.value + worth.win.value < HOPELESS),
)

function rowOf({ list, id, name, ...figures }: Worth): ShareRow {
  const [without, worth] = [figures.without[measure.value], figures.worth[measure.value]]
  const largest = Math.max(0.01, ...found.value.map((each) => Math.abs(each.worth[measure.value].value)))
  return {
    name,
    cells: [formatFigure(measure.value, without, 0)],
    share: exceedsError(worth) ? Math.abs(worth.value) / largest : 0,
    tone: worth.value < 0 ? 'loss' : 'gain',
    text: formatChange(measure.value, worth),
    isMuted: !exceedsError(worth),
    pick: list === 'supplies' ? undefined : () => view.revealRow(list, id),
  }
}
</script>

<template>
  <div class="stack gap-12" :class="{ stale: work.pending && !work.progress }" :aria-busy="work.pending">
    <UiNotice v-if="work.error" tone="danger">{{ work.error }}</UiNotice>
    <div v-if="groups.length > 0" class="row wrap">
      <span class="grow muted">What each one adds to the</span
      ><UiSegmented v-model="measure" label="Worth in" :options="MEASURES" />
    </div>
    <UiNotice v-if="isHopeless">
      This battle is almost never won, so there is little to lose. A closer one shows more of what each is
      worth.
    </UiNotice>
    <ShareTable
      v-for="{ title, one, rows } in groups"
      :key="title"
      :title="title"
      :columns="[one, 'Without it', 'Worth']"
      :rows="rows"
    />
    <p v-if="work.pending" class="muted">Working it out…</p>
    <p v-else-if="groups.length > 0" class="muted small">
      Fought on the same dice, under
      {{ battle.play === 'basic' ? 'Attack only' : 'the written tactics' }}. They work together, so these need
      not add up.
    </p>
    <p v-else-if="!work.error" class="muted">
      Give this side a second fighter, a skill or a supply to see what it is worth.
    </p>
  </div>
</template>
