<script setup lang="ts">
import { formatPercent } from '../../../core/wording/numbers'
import type { Matchup } from '../../../core/combat/options'
import { fightersJob } from '../../../ipc/jobs/why'
import { useJob } from '../../composables/job'
import FigureList from './FigureList.vue'
import FormulaWork from './FormulaWork.vue'
import WorkResult from './WorkResult.vue'

const GROUPS = [
  ['attack', 'Attack'],
  ['defense', 'Defense'],
  ['other', 'Stats, counters and pace'],
] as const

const { matchup } = defineProps<{ matchup: Matchup }>()
const work = useJob(fightersJob, () => ({ matchup }))
</script>

<template>
  <WorkResult v-slot="{ result }" :work="work">
    <div class="sheets">
      <section
        v-for="(sheet, side) in result.sheets"
        :key="side"
        class="sheet breaks"
        :aria-label="`Numbers of ${sheet.name}`"
      >
        <h3>{{ sheet.name }}</h3>
        <div v-for="[group, heading] in GROUPS" :key="group">
          <template v-if="sheet[group].length > 0">
            <h4 class="eyebrow">{{ heading }}</h4>
            <FigureList :figures="sheet[group]" />
          </template>
        </div>
        <div>
          <h4 v-if="sheet.moves.length > 0" class="eyebrow">Moves, in the order tried</h4>
          <div v-for="({ name, when, chance, details }, index) in sheet.moves" :key="index" class="fact">
            <p class="row">
              <span class="grow">{{ name }}</span>
              <strong
                v-if="chance !== null"
                class="number"
                title="Its chance to be chosen as the duel starts"
                >{{ formatPercent(chance, 0) }}</strong
              >
            </p>
            <p class="muted small">{{ details.join(', ') }}</p>
            <FormulaWork :formula="when" />
          </div>
        </div>
        <div>
          <h4 v-if="sheet.perks.length > 0" class="eyebrow">Perks</h4>
          <div v-for="({ name, text }, index) in sheet.perks" :key="index" class="fact">
            <p>{{ name }}</p>
            <p class="muted small">{{ text }}</p>
          </div>
        </div>
      </section>
    </div>
    <p class="muted small">
      As the duel starts<template v-if="result.terrain">, on {{ result.terrain }}</template
      >. Effects are worked out again before every shot.
    </p>
  </WorkResult>
</template>

<style scoped>
.sheets {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(145px, 1fr));
  gap: 0 16px;
}
/* The two fighters' groups start level with each other. */
.sheet {
  display: grid;
  grid-row: span 6;
  grid-template-rows: subgrid;
  min-width: 0;
  padding-bottom: 12px;
}
h4 {
  margin: 8px 0 2px;
}
</style>
