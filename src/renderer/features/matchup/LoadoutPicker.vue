<script setup lang="ts">
import { RotateCcw, Shirt } from '@lucide/vue'
import { computed } from 'vue'
import { wearing } from '../../../core/boards/gear/detail'
import type { Matchup } from '../../../core/combat/options'
import type { Headline } from '../../../core/explain/headline'
import type { Labelled } from '../../../core/project/rows'
import SelectField from '../../components/SelectField.vue'
import type { Choice } from '../../components/types'
import UiButton from '../../components/UiButton.vue'
import UiPopover from '../../components/UiPopover.vue'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import { sideChoices } from '../tune/choices'
import type { Choices } from './loadout'

const { matchup, headline } = defineProps<{ matchup: Matchup; headline: Headline; isChanged: boolean }>()
const emit = defineEmits<{ choose: [changes: Choices]; reset: [] }>()
const [project, view] = [useProject(), useView()]

const summary = computed(() => {
  const armor = matchup.armor.map((id) => project.nameOf('armor', id)).join(', ') || 'No armor'
  const terrain = matchup.terrain && project.nameOf('terrains', matchup.terrain)
  return [armor, headline.loaded?.name, terrain].filter(Boolean).join(' · ')
})

function optionsOf(rows: readonly Labelled[], none: string): Choice<string | null>[] {
  return [{ value: null, label: none }, ...rows.map(({ id, name }) => ({ value: id, label: name }))]
}

function wornOf(pieces: readonly Labelled[]): string | null {
  return pieces.find(({ id }) => matchup.armor.includes(id))?.id ?? null
}

function wear(slot: string, piece: string | null): void {
  const armor = headline.slots.flatMap((entry) => (entry.slot === slot ? piece : wornOf(entry.pieces)) ?? [])
  emit('choose', { armor })
}

/** Another weapon is another cell, in the armor that was chosen here if any was. */
function wield(weapon: string, armor: readonly string[] | null): void {
  const { terrain } = matchup
  view.select({ ...view.shown, row: weapon, column: matchup.enemy }, armor && wearing(armor))
  emit('choose', { terrain })
}
</script>

<template>
  <div class="row">
    <UiPopover label="Loadout" :width="280">
      <template #trigger><UiButton small :icon="Shirt">Loadout</UiButton></template>
      <SelectField
        label="Weapon"
        :options="sideChoices(view.shown, 'row')"
        :model-value="matchup.weapon"
        @update:model-value="wield($event, isChanged ? matchup.armor : null)"
      />
      <SelectField
        v-if="headline.ammo.length > 0"
        label="Ammunition"
        :options="optionsOf(headline.ammo, 'Best score')"
        :model-value="matchup.ammo ?? null"
        @update:model-value="emit('choose', { ammo: $event ?? undefined })"
      />
      <SelectField
        v-for="{ slot, pieces } in headline.slots"
        :key="slot"
        class="slot"
        :label="slot"
        :options="optionsOf(pieces, 'Nothing')"
        :model-value="wornOf(pieces)"
        @update:model-value="wear(slot, $event)"
      />
      <SelectField
        v-if="headline.terrains.length > 0"
        label="Terrain"
        :options="
          optionsOf(headline.terrains, headline.hasOwnTerrains ? 'The enemy’s own, weighted' : 'None')
        "
        :model-value="matchup.terrain ?? null"
        @update:model-value="emit('choose', { terrain: $event ?? undefined })"
      />
    </UiPopover>
    <span class="summary grow small" :title="summary">{{ summary }}</span>
    <UiButton v-if="isChanged" small variant="ghost" :icon="RotateCcw" @click="emit('reset')"
      >Back to best</UiButton
    >
  </div>
</template>

<style scoped>
.summary {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.slot :deep(.eyebrow)::first-letter {
  text-transform: uppercase;
}
</style>
