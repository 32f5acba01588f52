<script setup lang="ts">
import { computed } from 'vue'
import { ENEMY, PLAYER } from '../../../core/combat/variables'
import { shortNumber } from '../../../core/editing/number-text'
import { storedDamage } from '../../../core/formula/roll'
import { EDGE } from '../../../core/rules-editing/edge'
import type { Study } from '../../../core/rules-editing/study'
import { LARGEST_INPUT, MAX_ATTACKS } from '../../../ipc/jobs/lab'
import UiButton from '../../components/UiButton.vue'
import UiNumberField from '../../components/UiNumberField.vue'
import UiSelect from '../../components/UiSelect.vue'
import MatchupPicker from './MatchupPicker.vue'
import { PLAIN_SHOT, useLab, type ShotSettings } from './store'

/** The shot that the charts fire: all that is held while the axis moves. */
const { study } = defineProps<{ study: Study }>()
const lab = useLab()
const attackers = computed(() => [
  { value: null, label: 'A plain shot' },
  { value: PLAYER, label: 'The player’s shot', disabled: !lab.matchup } as const,
  { value: ENEMY, label: 'The enemy’s shot', disabled: !lab.matchup } as const,
])
const held = computed(() =>
  study.held.filter(([name]) => name !== (study.axis === EDGE ? 'accuracy' : study.axis)),
)

function change(part: Partial<ShotSettings>): void {
  lab.shot = { ...lab.shot, ...part }
}

function pin(name: string, value: number): void {
  change({ pins: [...new Map(lab.shot.pins).set(name, value)] })
}
</script>

<template>
  <div class="settings stack">
    <UiSelect
      label="Shot"
      :options="attackers"
      :model-value="lab.shot.attacker"
      @update:model-value="
        lab.shot = { ...PLAIN_SHOT, axis: lab.shot.axis, attacks: lab.shot.attacks, attacker: $event }
      "
    />
    <MatchupPicker v-if="lab.shot.attacker !== null" />
    <div class="fields">
      <span class="muted small">Damage roll</span>
      <input
        class="input number"
        aria-label="Damage roll"
        :placeholder="[...new Set(study.damage)].join('-')"
        :value="lab.shot.damage"
        @change="
          change({
            damage: String(storedDamage(($event.target as HTMLInputElement).value.trim())) || undefined,
          })
        "
      />
      <span class="muted small">Target’s health</span>
      <UiNumberField
        label="Target’s health"
        :min="1"
        :max="LARGEST_INPUT"
        :model-value="study.health"
        @update:model-value="change({ health: Math.round($event) })"
      />
      <span class="muted small">Attacks to fell it in</span>
      <UiNumberField
        label="Attacks"
        :min="1"
        :max="MAX_ATTACKS"
        :model-value="lab.shot.attacks"
        @update:model-value="change({ attacks: Math.round($event) })"
      />
      <template v-for="[name, value] in held" :key="name">
        <span class="mono truncate" :title="name">{{ name }}</span>
        <UiNumberField
          :label="`Hold ${name} at`"
          :min="-LARGEST_INPUT"
          :max="LARGEST_INPUT"
          :model-value="Number(shortNumber(value))"
          @update:model-value="pin(name, $event)"
        />
      </template>
    </div>
    <UiButton @click="lab.shot = PLAIN_SHOT">Reset the shot and the axis</UiButton>
  </div>
</template>

<style scoped>
.settings {
  max-height: 70vh;
  overflow: auto;
}

.fields {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 96px;
  align-items: center;
  gap: 4px 8px;
}

.fields .input {
  width: 100%;
}
</style>
