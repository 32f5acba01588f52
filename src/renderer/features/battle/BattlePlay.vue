<script setup lang="ts">
import { computed } from 'vue'
import { boardOf } from '../../../core/boards/boards'
import { cellId, type Cell } from '../../../core/boards/cell'
import { differenceOf, exceedsError } from '../../../core/estimates'
import { LEAD_MEASURES } from '../../../core/lead-measures'
import { measureInfo } from '../../../core/measures'
import { adoptTactics } from '../../../core/tactics/adopt'
import { tacticsChanges } from '../../../core/tactics/changes'
import { formatFigure } from '../../../core/wording/figures'
import { playJob } from '../../../ipc/jobs/battle'
import UiBadge from '../../components/UiBadge.vue'
import UiButton from '../../components/UiButton.vue'
import UiNotice from '../../components/UiNotice.vue'
import { useJob } from '../../composables/job'
import { useProject } from '../../stores/project'
import { useResults } from '../../stores/results'
import { useView } from '../../stores/view'
import type { ShareRow } from '../matchup/share-row'
import ShareTable from '../matchup/ShareTable.vue'

const { cell } = defineProps<{ cell: Cell }>()
const [project, results, view] = [useProject(), useResults(), useView()]
const [basic, best] = (['basic', 'best'] as const).map((play) =>
  useJob(playJob, () => ({ cell, play }), { background: true }),
)
/** The sweep has these, once it has sharpened them. */
const written = computed(() => {
  const { result, isPending } = results.latestCell(cellId(cell))
  return { result: result && { figures: result.measures }, pending: isPending || result?.isSketch }
})

const other = computed(() => (view.lead === 'win' ? 'healthLeft' : 'win'))
const rows = computed(() =>
  Object.entries({ 'Attack only': basic, 'Written tactics': written.value, 'Best found': best }).map(
    ([name, { result, pending }]): ShareRow => {
      const figures = pending ? undefined : result?.figures
      const text = (measure: 'win' | 'healthLeft'): string =>
        figures ? formatFigure(measure, figures[measure]!) : '…'
      return {
        name,
        cells: [text(other.value)],
        share: figures?.[view.lead]?.value ?? 0,
        text: text(view.lead),
      }
    },
  ),
)
const tactics = computed(() => (best.pending ? [] : (best.result?.tactics ?? [])))
const members = computed(() =>
  tactics.value
    .filter(({ member }, at) => tactics.value[at - 1]?.member !== member)
    .map((found) => ({
      ...found,
      ...tacticsChanges(best.result!.written![found.member], found, project.document),
    })),
)
/** The search puts winning first, so more health is no gain where it costs wins. */
const isBetter = computed(() => {
  const gains = LEAD_MEASURES.flatMap((measure) => {
    const [was, now] = [written.value, best].map(({ result }) => result?.figures[measure])
    return was && now ? differenceOf(was, now) : []
  })
  return (gains.find(exceedsError)?.value ?? 0) > 0
})
const ours = computed(() => ({ list: boardOf(cell.board).rows, id: cell.row }))

function adopt(): void {
  // The others go on following their own rows.
  const changed = members.value.filter(({ isSame }) => !isSame)
  void project.edit('Adopt the best tactics', adoptTactics(project.document, ours.value, changed))
}
</script>

<template>
  <div class="stack gap-12" :aria-busy="best.pending">
    <ShareTable
      title="How much play matters"
      :columns="['Play', measureInfo(other).label, measureInfo(view.lead).label]"
      :rows="rows"
    />
    <UiNotice v-if="best.error || basic.error" tone="danger">{{ best.error ?? basic.error }}</UiNotice>
    <p v-else-if="best.pending || written.pending" class="muted">Searching for better tactics…</p>
    <p v-else-if="!isBetter" class="muted">
      The search found nothing clearly better than the written tactics.
    </p>
    <template v-else>
      <div class="row">
        <h3 class="grow">The best tactics found</h3>
        <UiButton variant="primary" small :disabled="project.readOnly" @click="adopt"
          >Adopt these tactics</UiButton
        >
      </div>
      <section v-for="{ place, list, id, lines, newAim, isSame } in members" :key="place" class="breaks">
        <h4>
          {{ project.nameOf(list, id) }}
          <span v-if="isSame" class="aim muted">stays as written</span>
          <span v-else-if="newAim" class="aim">now aims at {{ newAim }}</span>
        </h4>
        <ul v-if="!isSame" class="tactics">
          <li
            v-for="({ sentence, change }, at) in lines"
            :key="at"
            :class="{ muted: !change || change === 'dropped' }"
          >
            <s v-if="change === 'dropped'">{{ sentence }}</s>
            <template v-else>{{ sentence }}</template>
            <UiBadge v-if="change" class="change" :tone="change === 'dropped' ? 'neutral' : 'accent'">{{
              change
            }}</UiBadge>
          </li>
        </ul>
      </section>
      <p class="muted small">
        Measured on battles that the search never saw. Perfect play may do better still. Once adopted, they
        hold in all of
        {{ project.nameOf(ours.list, ours.id) }}’s battles.
      </p>
    </template>
  </div>
</template>

<style scoped>
.aim {
  font-weight: 400;
}
.tactics {
  padding-left: 20px;
  list-style: disc;
}
.change {
  margin-left: 6px;
}
</style>
