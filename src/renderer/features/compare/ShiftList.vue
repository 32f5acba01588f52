<script setup lang="ts">
import { computed, ref } from 'vue'
import { measureName } from '../../../core/wording/figures'
import { formatCount } from '../../../core/wording/numbers'
import { matchupName } from '../../../core/boards/sentences'
import type { Shift } from '../../../core/compare/shifts'
import { useInquiry } from './inquiry'
import MovementRow from './MovementRow.vue'
import { useCompare } from './store'

const MORE = 100

const { shifts, first } = defineProps<{ shifts: readonly Shift[]; first: number }>()
const [compare, inquiry] = [useCompare(), useInquiry()]
const shown = ref(first)
const real = computed(() => shifts.filter(({ noise }) => !noise))

function detailOf({ tier, measure }: Shift): string {
  const elsewhere = tier === inquiry.tier ? [] : [compare.nameOf('tiers', String(tier))]
  return [...elsewhere, measureName(measure)].join(' · ')
}
</script>

<template>
  <div>
    <MovementRow
      v-for="(shift, index) in real.slice(0, shown)"
      :key="index"
      pickable
      :name="matchupName(shift, compare.nameOf)"
      :detail="detailOf(shift)"
      :movement="shift"
      @click="inquiry.askAsListed(shift)"
    />
    <button v-if="real.length > shown" type="button" class="link small" @click="shown += MORE">
      Show more ({{ real.length - shown }} left)
    </button>
    <p v-if="real.length < shifts.length" class="muted small">
      {{ formatCount(shifts.length - real.length, 'sampled matchup') }} moved within the noise.
    </p>
  </div>
</template>
