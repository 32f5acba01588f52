<script setup lang="ts">
import { computed } from 'vue'
import type { Path } from '../../../../core/problem'
import { valueAt } from '../../../../core/project/edits'
import { fieldAt } from '../../../../core/project/fields'
import { childOf, entriesOf, itemsOf } from '../../../../core/project/json'
import { useEntryKeys } from '../../../composables/identity'
import { useProject } from '../../../stores/project'
import AddButton from '../fields/AddButton.vue'
import ChoiceField from '../fields/ChoiceField.vue'
import FieldForm from '../fields/FieldForm.vue'
import FieldInput from '../fields/FieldInput.vue'
import FieldProblems from '../fields/FieldProblems.vue'
import { appendEntry, removeEntry } from '../fields/form-edits'
import RemoveButton from '../fields/RemoveButton.vue'

/** A class's mastery, or the perks that it unlocks: a small table with a row for each level. */
const { path, noun } = defineProps<{ path: Path; noun: string }>()
const project = useProject()
const rows = computed(() => itemsOf(valueAt(project.document, path)))
const rowKeys = useEntryKeys(() => rows.value)
const fields = computed(() => fieldAt(path)?.fields ?? [])
const keys = computed(() => fields.value.map(({ key }) => key))
const firstPerk = computed(() => [...project.rows('perks').keys()].at(0))
const needsPerk = computed(() => keys.value.includes('perk'))

function add(): void {
  const level = (Number(childOf(rows.value.at(-1), 'level')) || 0) + 1
  void appendEntry(`Add ${noun}`, path, { level, ...(needsPerk.value && { perk: firstPerk.value }) })
}
</script>

<template>
  <div class="stack" :data-path="JSON.stringify(path)">
    <div
      v-if="rows.length"
      class="form-grid"
      :style="{ gridTemplateColumns: `44px repeat(${fields.length - 1}, minmax(0, 1fr)) auto` }"
    >
      <span v-for="{ key, label, help } in fields" :key class="title muted small" :title="help">{{
        label
      }}</span>
      <span />
      <template v-for="(row, index) in rows" :key="rowKeys[index]">
        <component
          :is="key === 'perk' ? ChoiceField : FieldInput"
          v-for="{ key, label } in fields"
          :key
          :path="[...path, index, key]"
          :label="`${label} of ${noun} ${index + 1}`"
        />
        <RemoveButton
          :what="`${noun} ${index + 1}`"
          @click="removeEntry(`Remove ${noun}`, [...path, index])"
        />
        <FieldForm
          v-if="entriesOf(row).some(([key]) => !keys.includes(key))"
          class="whole"
          :path="[...path, index]"
          :keys="[]"
          :elsewhere="keys"
        />
      </template>
    </div>
    <FieldProblems :path :depth="1" />
    <div class="row">
      <AddButton :disabled="needsPerk && !firstPerk" @click="add">Add {{ noun }}</AddButton>
      <span v-if="needsPerk && !firstPerk" class="muted small">Make a perk first.</span>
    </div>
  </div>
</template>

<style scoped>
.title {
  align-self: end;
  line-height: 1.2;
}
</style>
