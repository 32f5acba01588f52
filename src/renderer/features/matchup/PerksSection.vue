<script setup lang="ts">
import { formatError, formatFigure, measureName } from '../../../core/wording/figures'
import { formatPoints } from '../../../core/wording/numbers'
import type { Matchup } from '../../../core/combat/options'
import { PLAYER } from '../../../core/combat/variables'
import type { PerkWorth } from '../../../core/explain/alternatives'
import { perksJob } from '../../../ipc/jobs/why'
import { useJob } from '../../composables/job'
import { useView } from '../../stores/view'
import type { ShareRow } from './share-row'
import ShareTable from './ShareTable.vue'
import WorkResult from './WorkResult.vue'

const { matchup } = defineProps<{ matchup: Matchup }>()
const view = useView()
const work = useJob(perksJob, () => ({ matchup, measure: view.lead }), { background: true })

function rowsOf(perks: readonly PerkWorth[]): ShareRow[] {
  const largest = Math.max(0.01, ...perks.map(({ worth }) => Math.abs(worth.value)))
  return perks.map(({ id, name, text, holders, without, worth }) => {
    const holder = holders.length > 1 ? 'Both' : holders[0] === PLAYER ? 'Player' : 'Enemy'
    return {
      name,
      note: text ? `${holder}: ${text}` : holder,
      cells: [formatFigure(view.lead, without)],
      share: Math.abs(worth.value) / largest,
      tone: worth.value < 0 ? 'loss' : 'gain',
      text: formatPoints(worth.value) + (worth.standardError > 0 ? ` ${formatError('win', worth)}` : ''),
      pick: () => view.revealRow('perks', id),
    }
  })
}
</script>

<template>
  <WorkResult v-slot="{ result }" :work="work">
    <p v-if="result.length === 0" class="muted">
      Neither fighter has a perk. Give one to a weapon, a piece of armor, a class or the enemy to see what it
      is worth.
    </p>
    <template v-else>
      <ShareTable
        title="What each perk is worth"
        :columns="['Perk', 'Without', 'Worth']"
        :rows="rowsOf(result)"
      />
      <p class="muted small">
        The player’s {{ measureName(view.lead) }} with the perk, less that with it switched off. Perks work
        together, so these need not add up.
      </p>
    </template>
  </WorkResult>
</template>
