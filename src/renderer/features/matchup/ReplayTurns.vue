<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { formatCount, formatNumber } from '../../../core/wording/numbers'
import { PLAYER, SIDES } from '../../../core/combat/variables'
import type { SampleDuel } from '../../../core/explain/sample-duel'
import UiBar from '../../components/UiBar.vue'
import UiButton from '../../components/UiButton.vue'

const TURNS_AT_ONCE = 60
const TONES = ['gain', 'loss']

const { duel } = defineProps<{ duel: SampleDuel }>()
const shown = shallowRef(TURNS_AT_ONCE)
const summary = computed(() => {
  const { ending, turns, terrain } = duel
  const when = ending === 'draw' ? `after ${formatCount(turns.length, 'turn')}` : `in turn ${turns.length}`
  return `A ${ending} ${when}${terrain ? `, on ${terrain}` : ''}`
})
</script>

<template>
  <h3 aria-live="polite">{{ summary }}</h3>
  <table aria-label="Turn by turn">
    <thead>
      <tr>
        <th scope="col" class="eyebrow">Health at the start</th>
        <th v-for="side in SIDES" :key="side" scope="col" class="health">
          <p class="eyebrow">{{ side === PLAYER ? 'Player' : 'Enemy' }}</p>
          <p class="number">{{ formatNumber(duel.maxHealth[side]) }}</p>
        </th>
      </tr>
    </thead>
    <tbody
      v-for="({ order, lines, health }, index) in duel.turns.slice(0, shown)"
      :key="index"
      class="line-above"
    >
      <tr>
        <th scope="rowgroup">
          Turn {{ index + 1 }} <span class="order muted">{{ order }}</span>
        </th>
        <td v-for="side in SIDES" :key="side" class="health">
          <UiBar
            :class="TONES[side]"
            :height="4"
            :share="health[side] / duel.maxHealth[side]"
            :title="`${formatNumber(health[side])} as the turn ends`"
          />
        </td>
      </tr>
      <tr v-for="(line, at) in lines" :key="at">
        <td>
          <span :class="TONES[line.side]">{{ duel.names[line.side] }}</span>
          {{ line.text }}
        </td>
        <td v-for="side in SIDES" :key="side" class="health number">
          {{ line.health?.side === side ? formatNumber(line.health.now) : '' }}
        </td>
      </tr>
    </tbody>
  </table>
  <UiButton v-if="duel.turns.length > shown" small @click="shown += TURNS_AT_ONCE">Show more turns</UiButton>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  font-size: var(--text-sm);
}
th,
td {
  padding: 1px 0;
  text-align: left;
  vertical-align: top;
  overflow-wrap: anywhere;
}
tbody tr:first-child > * {
  padding-top: 5px;
  vertical-align: middle;
}
tr:last-child > * {
  padding-bottom: 5px;
}
.order {
  margin-left: 4px;
  font-weight: 400;
}
.health {
  width: 48px;
  padding-left: 6px;
  text-align: right;
}
</style>
