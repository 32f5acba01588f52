<script setup lang="ts">
import { computed } from 'vue'
import { cellText } from '../../../../core/editing/cell-text'
import { kindAt } from '../../../../core/editing/column'
import type { Path } from '../../../../core/problem'
import type { Json } from '../../../../core/project/document'
import { fieldAt } from '../../../../core/project/fields'
import { needsRow } from '../../../../core/project/lists'
import AimField from './AimField.vue'
import AmountsField from './AmountsField.vue'
import ChoiceField from './ChoiceField.vue'
import FieldInput from './FieldInput.vue'
import FlagField from './FlagField.vue'
import NamesField from './NamesField.vue'

/** The control that suits the field at `path`. `inherited` is what holds while it is empty, such as a skill's cost. */
const { path, inherited = undefined } = defineProps<{ path: Path; placeholder?: string; inherited?: Json }>()

const MENUS = ['stat', 'change', 'affects']
const NOUNS: Readonly<Partial<Record<string, string>>> = {
  perks: 'perk',
  tags: 'tag',
  blocks: 'tag',
  formerIds: 'former id',
  copy: 'what to copy',
  stats: 'stat',
  boost: 'stat',
  resist: 'damage type',
  statusResist: 'status',
  hexes: 'terrain',
  damageBonus: 'weapon class',
  weaponClasses: 'weapon class',
  armorClasses: 'armor class',
  supplies: 'supply',
  oneOf: 'encounter',
  rest: 'counter',
  rates: 'stat',
  damageRates: 'damage type',
  extraTypes: 'damage type',
  statusRates: 'status',
  unmodelled: 'what is left out',
}

const field = computed(() => fieldAt(path)!)
const label = computed(() => field.value.label)
const noun = computed(() => NOUNS[field.value.key] ?? label.value.toLowerCase())
const kind = computed(() => {
  const { kind: written, key, refersTo } = field.value
  const isMenu = written === 'choice' || MENUS.includes(key) || (written === 'text' && needsRow(refersTo))
  return isMenu ? 'menu' : kindAt(path)
})
const usualText = computed(() => cellText(inherited, kindAt(path)))
</script>

<template>
  <ChoiceField v-if="kind === 'menu'" :path :label :inherited :none="placeholder" />
  <AimField v-else-if="kind === 'aim'" :path :label :inherited />
  <FlagField v-else-if="kind === 'flag'" :path :label :inherited />
  <div v-else-if="kind === 'names' || kind === 'amounts'">
    <NamesField v-if="kind === 'names'" :path :noun />
    <AmountsField v-else :path :label :noun />
    <p v-if="usualText" class="muted small">Replaces {{ usualText }}</p>
  </div>
  <FieldInput v-else :path :label :placeholder="usualText || placeholder" />
</template>
