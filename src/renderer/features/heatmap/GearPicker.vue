<script setup lang="ts">
import { Shirt } from '@lucide/vue'
import { computed } from 'vue'
import type { ArmorChoice } from '../../../core/boards/gear/detail'
import type { Choice } from '../../components/types'
import UiButton from '../../components/UiButton.vue'
import UiField from '../../components/UiField.vue'
import UiPopover from '../../components/UiPopover.vue'
import UiSelect from '../../components/UiSelect.vue'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import { armorLabel, weaponLabel } from './gear-choices'
import type { HeatmapSettings } from './settings'
import type { TierGear } from './tier-gear'

const { settings, gear } = defineProps<{ settings: HeatmapSettings; gear: TierGear }>()
const emit = defineEmits<{ change: [changes: Partial<HeatmapSettings>] }>()
const [project, view] = [useProject(), useView()]

const slots = computed(() => {
  const bySlot = new Map<string, Choice<string | null>[]>()
  for (const id of gear.pieces) {
    const slot = project.rows('armor').get(id)?.slot ?? 'Armor'
    bySlot.set(slot, [...(bySlot.get(slot) ?? []), { value: id, label: project.nameOf('armor', id) }])
  }
  return bySlot
})

const worn = computed(() =>
  settings.armor.kind === 'pieces'
    ? settings.armor.armor
    : [...slots.value.values()].flatMap(([first]) => first.value ?? []),
)

const armorOptions = computed(() => {
  const sets = gear.armorClasses.map((armorClass): ArmorChoice => ({ kind: 'class', armorClass }))
  const pieces: ArmorChoice[] = gear.pieces.length > 0 ? [{ kind: 'pieces', armor: worn.value }] : []
  const choices: ArmorChoice[] = [
    { kind: 'best' },
    { kind: 'average' },
    { kind: 'worst' },
    ...sets,
    ...pieces,
  ]
  return choices.map((value) => ({ value, label: armorLabel(value, project.nameOf) }))
})

const weaponOptions = computed(() =>
  ['best' as const, 'average' as const, ...(view.tierPlan?.weapons ?? []).map((id) => ({ id }))].map(
    (value) => ({
      value,
      label: weaponLabel(value, project.nameOf),
    }),
  ),
)

function wornIn(pieces: readonly Choice<string | null>[]): string | null {
  return worn.value.find((id) => pieces.some(({ value }) => value === id)) ?? null
}

function wear(pieces: readonly Choice<string | null>[], piece: string | null): void {
  const others = worn.value.filter((id) => id !== wornIn(pieces))
  emit('change', { armor: { kind: 'pieces', armor: piece === null ? others : [...others, piece] } })
}
</script>

<template>
  <UiSelect
    v-if="settings.rows === 'armorClasses'"
    label="Weapon"
    :options="weaponOptions"
    :model-value="settings.weapon"
    @update:model-value="emit('change', { weapon: $event })"
  />
  <template v-else>
    <UiSelect
      label="Armor"
      :options="armorOptions"
      :model-value="settings.armor"
      @update:model-value="emit('change', { armor: $event })"
    />
    <UiPopover v-if="settings.armor.kind === 'pieces'" label="Chosen pieces">
      <template #trigger><UiButton :icon="Shirt" label="Choose the pieces" /></template>
      <UiField v-for="[slot, pieces] in slots" :key="slot" :label="slot">
        <UiSelect
          :label="slot"
          :options="[...pieces, { value: null, label: 'Nothing' }]"
          :model-value="wornIn(pieces)"
          @update:model-value="wear(pieces, $event)"
        />
      </UiField>
    </UiPopover>
  </template>
</template>
