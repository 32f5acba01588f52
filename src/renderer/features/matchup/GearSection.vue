<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Labelled } from '../../../core/project/rows'
import { formatCount, formatFixed, formatNumber, formatPercent } from '../../../core/wording/numbers'
import type { Matchup } from '../../../core/combat/options'
import type { ScoreFigures } from '../../../core/combat/duel/score'
import { measureInfo } from '../../../core/measures'
import { formatError, formatFigure } from '../../../core/wording/figures'
import type { AmmoResult, ArmorRanking, TerrainResult } from '../../../core/explain/alternatives'
import type { Headline } from '../../../core/explain/headline'
import { ammoJob, armorJob, terrainsJob } from '../../../ipc/jobs/why'
import UiButton from '../../components/UiButton.vue'
import { useJob } from '../../composables/job'
import { useView } from '../../stores/view'
import type { Choices } from './loadout'
import type { ShareRow } from './share-row'
import ShareTable from './ShareTable.vue'
import WorkResult from './WorkResult.vue'

const FIRST_ROWS = 5
const MORE_ROWS = 20

const { matchup, headline } = defineProps<{ matchup: Matchup; headline: Headline }>()
const emit = defineEmits<{ choose: [changes: Choices] }>()
const view = useView()
const label = computed(() => measureInfo(view.lead).label)
const most = shallowRef(FIRST_ROWS)
const costly = { background: true }
const armor = useJob(
  armorJob,
  () => (headline.slots.length > 0 ? { matchup, most: most.value } : null),
  costly,
)
const ammo = useJob(ammoJob, () => (headline.ammo.length > 0 ? { matchup } : null), costly)
const terrains = useJob(terrainsJob, () => (headline.hasOwnTerrains ? { matchup } : null), costly)

function barOf({ [view.lead]: figure }: ScoreFigures): Pick<ShareRow, 'share' | 'text'> {
  const error = figure.standardError > 0 ? ` ${formatError('win', figure)}` : ''
  return { share: figure.value, text: formatFigure(view.lead, figure) + error }
}

/** A long list of pieces would hide the few that differ from the best. */
function outfitText(pieces: readonly Labelled[], best: readonly Labelled[]): string {
  const listed = (some: readonly Labelled[]): string => some.map(({ name }) => name).join(', ')
  const swapped = pieces.filter(({ id }, slot) => id !== best[slot].id)
  const isShorter = swapped.length > 0 && pieces.length - swapped.length > 2
  return isShorter ? `The best, but with ${listed(swapped)}` : listed(pieces)
}

function armorRows({ rows }: ArmorRanking): ShareRow[] {
  return rows.map(({ place, pieces, set, count, ...figures }) => {
    const ids = pieces.map(({ id }) => id)
    const notes = [set && `Full set: ${set}`, count > 1 && `${formatCount(count - 1, 'other')} alike`]
    return {
      ...barOf(figures),
      place,
      name: outfitText(pieces, rows[0].pieces),
      note: notes.filter(Boolean).join(' · '),
      cells: [],
      isCurrent: ids.every((id) => matchup.armor.includes(id)),
      pick: () => emit('choose', { armor: ids }),
    }
  })
}

function ammoRows(results: readonly AmmoResult[]): ShareRow[] {
  return results.map(({ id, name, score, isPicked, ...figures }) => ({
    ...barOf(figures),
    name,
    note: isPicked ? 'Loaded for its score' : undefined,
    cells: [formatFixed(score, 2)],
    isCurrent: id === headline.loaded?.id,
    pick: () => emit('choose', { ammo: isPicked ? undefined : id }),
  }))
}

function terrainRows(results: readonly TerrainResult[]): ShareRow[] {
  return results.map(({ id, name, weight, cover, bonus, ...figures }) => ({
    ...barOf(figures),
    name,
    note: [cover && `Cover ${formatNumber(cover)}`, bonus && `Damage bonus ${formatPercent(bonus, 0)}`]
      .filter(Boolean)
      .join(' · '),
    cells: [formatPercent(weight, 0)],
    isCurrent: id === matchup.terrain,
    pick: () => emit('choose', { terrain: id === matchup.terrain ? undefined : id }),
  }))
}
</script>

<template>
  <div class="gear stack">
    <WorkResult v-if="headline.slots.length > 0" v-slot="{ result }" :work="armor">
      <ShareTable title="Armor, ranked" :columns="['Click to wear', label]" :rows="armorRows(result)" />
      <div class="row">
        <p class="grow muted small">
          {{ formatCount(result.combinations, 'combination') }},
          {{ formatCount(result.distinct, 'different fight') }}
        </p>
        <UiButton v-if="result.rows.length < result.distinct" small @click="most += MORE_ROWS"
          >Show more</UiButton
        >
      </div>
    </WorkResult>
    <p v-else class="muted">This tier has no armor. Add pieces in Data to see them ranked.</p>
    <WorkResult v-if="headline.ammo.length > 0" v-slot="{ result }" :work="ammo">
      <ShareTable title="Ammunition" :columns="['Click to load', 'Score', label]" :rows="ammoRows(result)" />
    </WorkResult>
    <WorkResult v-if="headline.hasOwnTerrains" v-slot="{ result }" :work="terrains">
      <ShareTable
        title="Terrain"
        :columns="['Click to choose', 'Weight', label]"
        :rows="terrainRows(result)"
      />
    </WorkResult>
  </div>
</template>

<style scoped>
.gear {
  gap: 16px;
}
</style>
