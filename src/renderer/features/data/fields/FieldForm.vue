<script setup lang="ts">
import { computed } from 'vue'
import { cellText } from '../../../../core/editing/cell-text'
import type { Path } from '../../../../core/problem'
import { valueAt } from '../../../../core/project/edits'
import { fieldAt, type FieldDescriptor } from '../../../../core/project/fields'
import { entriesOf } from '../../../../core/project/json'
import UiSwitch from '../../../components/UiSwitch.vue'
import { useProject } from '../../../stores/project'
import AmountsField from './AmountsField.vue'
import ChoiceField from './ChoiceField.vue'
import FieldInput from './FieldInput.vue'
import FieldProblems from './FieldProblems.vue'
import { setField } from './form-edits'
import NamesField from './NamesField.vue'
import RemoveButton from './RemoveButton.vue'

/** A line for each of `keys` of the object at `path`, with the control that suits it. */
const {
  path,
  keys,
  elsewhere = [],
  placeholders = {},
} = defineProps<{
  path: Path
  keys: readonly string[]
  /** Fields that another part edits. Any field in neither list is shown as a stray, which can be removed. */
  elsewhere?: readonly string[]
  placeholders?: Readonly<Record<string, string>>
  explained?: boolean
}>()

const MENUS = ['stat', 'change', 'perk']
const NOUNS: Readonly<Record<string, string>> = {
  perks: 'perk',
  tags: 'tag',
  formerIds: 'former id',
  copy: 'what to copy',
  stats: 'stat',
  resist: 'damage type',
  hexes: 'terrain',
  damageBonus: 'weapon class',
}

const project = useProject()
const fields = computed(() =>
  keys.flatMap((key): (FieldDescriptor & { at: Path })[] => {
    const field = fieldAt([...path, key])
    return field ? [{ ...field, at: [...path, key] }] : []
  }),
)
const strays = computed(() =>
  entriesOf(valueAt(project.document, path)).filter(
    ([key]) => !keys.includes(key) && !elsewhere.includes(key),
  ),
)
</script>

<template>
  <div class="field-form" :class="{ explained }">
    <template v-for="{ key, kind, label, help, at } in fields" :key>
      <span class="label muted small" :title="help">{{ label }}</span>
      <ChoiceField v-if="kind === 'choice' || MENUS.includes(key)" :path="at" :label />
      <NamesField v-else-if="kind === 'names'" :path="at" :noun="NOUNS[key]" />
      <AmountsField v-else-if="kind === 'numberMap'" :path="at" :label :noun="NOUNS[key]" />
      <div v-else-if="kind === 'boolean'" class="flag" :data-path="JSON.stringify(at)">
        <UiSwitch
          hide-label
          :label
          :model-value="valueAt(project.document, at) === true"
          :disabled="project.readOnly"
          @update:model-value="setField(`Change ${label.toLowerCase()}`, at, $event || undefined)"
        />
        <FieldProblems :path="at" />
      </div>
      <FieldInput v-else :path="at" :label :placeholder="placeholders[key]" />
      <span v-if="explained" class="label muted small">{{ help }}</span>
    </template>
    <div v-for="[key, value] in strays" :key class="whole" :data-path="JSON.stringify([...path, key])">
      <div class="row">
        <span class="grow truncate">{{ key }}: {{ cellText(value, 'text') }}</span>
        <RemoveButton
          :what="`the field ${key}`"
          @click="setField(`Remove ${key}`, [...path, key], undefined)"
        />
      </div>
      <FieldProblems :path="[...path, key]" />
    </div>
  </div>
</template>

<style scoped>
.field-form {
  display: grid;
  grid-template-columns: 88px minmax(0, 1fr);
  align-items: start;
  gap: 4px 8px;
}

.explained {
  grid-template-columns: 100px 72px minmax(0, 1fr);
}

.label,
.flag {
  padding-top: 4px;
}
</style>
