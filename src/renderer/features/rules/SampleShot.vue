<script setup lang="ts">
import { computed } from 'vue'
import { GEAR } from '../../../core/boards/gear/detail'
import type { Matchup } from '../../../core/combat/options'
import type { Change } from '../../../core/project/document'
import type { DataSource } from '../../../ipc/schemas'
import { steady } from '../../composables/steady'
import ShotExplorer from '../matchup/ShotExplorer.vue'
import { useView } from '../../stores/view'
import MatchupPicker from './MatchupPicker.vue'
import { useLab } from './store'

const STAND_IN = { id: 'stand-in', name: 'Stand-in', tier: 'all', damage: '8-12' }
const STAND_INS: readonly Change[] = [
  { op: 'set', path: ['weapons'], value: [STAND_IN] },
  { op: 'set', path: ['enemies'], value: [{ ...STAND_IN, health: 50 }] },
]

/** `changes` is the text being typed, and null while the rules do not work. */
const { changes } = defineProps<{ changes: readonly Change[] | null }>()
const [lab, view] = [useLab(), useView()]
const sound = computed<readonly Change[]>((before = []) => changes ?? before)
const isShown = computed(() => changes !== null || lab.draft !== null)
const matchup = steady(
  (): Matchup => lab.matchup ?? { tier: view.tier, weapon: STAND_IN.id, enemy: STAND_IN.id, armor: [] },
)
const source = steady((): DataSource => ({
  kind: 'working',
  changes: [...sound.value, ...(lab.matchup ? [] : STAND_INS)],
}))
</script>

<template>
  <div v-if="isShown" class="toolbar">
    <MatchupPicker />
    <span class="muted small">
      {{
        lab.matchup
          ? 'In the best armor for this matchup.'
          : view.board !== GEAR
            ? 'Between two stand-ins. A battle’s Replay shows the rolls of its own fighters.'
            : 'Between two stand-ins, until this tier has a weapon and an enemy.'
      }}
    </span>
  </div>
  <div v-if="isShown" class="scroll padded" :class="{ stale: changes === null }">
    <ShotExplorer class="shot" :matchup :source />
  </div>
</template>

<style scoped>
.shot {
  max-width: 720px;
}
</style>
