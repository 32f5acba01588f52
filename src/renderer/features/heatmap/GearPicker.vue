<script setup lang="ts">
import { Shirt } from '@lucide/vue'
import { computed } from 'vue'
import type { Variant } from '../../../core/boards/cell'
import { GEAR, piecesOf, wearing } from '../../../core/boards/gear/detail'
import { groupBy } from '../../../core/collections'
import { variantChoices } from '../../components/measures'
import SelectField from '../../components/SelectField.vue'
import type { Choice } from '../../components/types'
import UiButton from '../../components/UiButton.vue'
import UiPopover from '../../components/UiPopover.vue'
import UiSelect from '../../components/UiSelect.vue'
import { useProject } from '../../stores/project'
import type { TierItems } from './tier-items'

const { items } = defineProps<{ items: TierItems }>()
const variant = defineModel<Variant>({ required: true })
const project = useProject()

const slots = computed(() =>
  groupBy(
    (items.armor ?? []).map((value) => ({ value, label: project.nameOf('armor', value) })),
    ({ value }) => project.rows('armor').get(value)?.slot ?? 'Armor',
  ),
)

const worn = computed(
  () => piecesOf(variant.value) ?? [...slots.value.values()].flatMap(([first]) => first.value ?? []),
)

const armorOptions = computed(() => [
  ...variantChoices(
    GEAR,
    items.armorClasses?.map((armorClass) => ({ kind: 'class', armorClass })),
  ),
  ...(items.armor?.length ? [{ value: wearing(worn.value), label: 'Chosen pieces' }] : []),
])

function wornIn(pieces: readonly Choice<string | null>[]): string | null {
  return worn.value.find((id) => pieces.some(({ value }) => value === id)) ?? null
}

function wear(pieces: readonly Choice<string | null>[], piece: string | null): void {
  const others = worn.value.filter((id) => id !== wornIn(pieces))
  variant.value = wearing(piece === null ? others : [...others, piece])
}
</script>

<template>
  <UiSelect v-model="variant" label="Armor" :options="armorOptions" />
  <UiPopover v-if="variant.kind === 'pieces'" label="Chosen pieces">
    <template #trigger><UiButton variant="default" :icon="Shirt" label="Choose the pieces" /></template>
    <SelectField
      v-for="[slot, pieces] in slots"
      :key="slot"
      :label="slot"
      :options="[...pieces, { value: null, label: 'Nothing' }]"
      :model-value="wornIn(pieces)"
      @update:model-value="wear(pieces, $event)"
    />
  </UiPopover>
</template>
