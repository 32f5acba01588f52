<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import type { Matchup } from '../../../core/combat/options'
import { ENEMY, PLAYER, type Side } from '../../../core/combat/variables'
import { shotJob } from '../../../ipc/jobs/why'
import { WORKING, type DataSource } from '../../../ipc/schemas'
import UiButton from '../../components/UiButton.vue'
import UiNumberField from '../../components/UiNumberField.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import UiSelect from '../../components/UiSelect.vue'
import { useJob } from '../../composables/job'
import ShotOdds from './ShotOdds.vue'
import ShotSteps from './ShotSteps.vue'
import WorkResult from './WorkResult.vue'

const ATTACKERS = [
  { value: PLAYER, label: 'Player’s' },
  { value: ENEMY, label: 'Enemy’s' },
] as const
const FARTHEST = 1_000_000

const { matchup, source = WORKING } = defineProps<{ matchup: Matchup; source?: DataSource }>()
const attacker = shallowRef<Side>(PLAYER)
const [attack, distance, seed] = [shallowRef<number>(), shallowRef<number>(), shallowRef<number>()]
watch(attacker, () => (attack.value = distance.value = seed.value = undefined))

const work = useJob(
  shotJob,
  () => ({
    matchup,
    attacker: attacker.value,
    attack: attack.value,
    distance: distance.value,
    seed: seed.value,
  }),
  { sources: () => [source] },
)
const attacks = computed(() =>
  (work.result?.attacks ?? []).map(({ attack: value, name }) => ({ value, label: name })),
)

function throwAgain(): void {
  seed.value = (seed.value ?? work.result?.thrown?.seed ?? 0) + 1
}
</script>

<template>
  <div class="stack gap-12">
    <div class="row wrap">
      <UiSegmented v-model="attacker" label="Whose shot" :options="ATTACKERS" />
      <template v-if="work.result">
        <UiSelect
          v-if="attacks.length > 1"
          label="Attack"
          :options="attacks"
          :model-value="work.result.attack"
          @update:model-value="attack = $event"
        />
        <span class="row">
          <span class="muted small" aria-hidden="true">Distance</span>
          <UiNumberField
            class="distance"
            label="Distance"
            :min="0"
            :max="FARTHEST"
            :step="1"
            :model-value="work.result.distance"
            @update:model-value="distance = Math.round($event)"
          />
        </span>
      </template>
    </div>
    <WorkResult v-slot="{ result }" :work="work">
      <ShotSteps :shot="result">
        <UiButton small :icon="Dices" @click="throwAgain">Throw again</UiButton>
      </ShotSteps>
      <p v-if="result.isSpread && result.thrown?.damage" class="muted small">
        The rules’ spread then varies this damage. The odds below count it.
      </p>
      <ShotOdds v-if="result.thrown" :shot="result" />
    </WorkResult>
  </div>
</template>

<style scoped>
.distance {
  width: 56px;
}
</style>
