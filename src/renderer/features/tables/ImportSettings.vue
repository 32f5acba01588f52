<script setup lang="ts">
import { computed } from 'vue'
import { knownNames } from '../../../core/project/vocabulary'
import { ENCODINGS } from '../../../core/tables/import/reading-types'
import type { ImportChoices, ImportPreview } from '../../../core/tables/import/types'
import UiSegmented from '../../components/UiSegmented.vue'
import UiSelect from '../../components/UiSelect.vue'
import UiSwitch from '../../components/UiSwitch.vue'
import { fieldModels } from '../../composables/field-models'
import { useProject } from '../../stores/project'
import { LIST_CHOICES } from './store'

const DECIMAL_MARKS = [
  { value: undefined, label: 'Automatic' },
  { value: '.', label: 'Point: 1,200.5' },
  { value: ',', label: 'Comma: 1.200,5' },
] as const
const ENCODING_CHOICES = Object.entries(ENCODINGS).map(([value, label]) => ({ value, label }))

const props = defineProps<{ preview: ImportPreview; choices: ImportChoices }>()
const emit = defineEmits<{ choose: [change: ImportChoices] }>()
const project = useProject()
/** Shows what the preview was read with, whether that was chosen or guessed. */
const chosen = fieldModels(
  () => {
    const { headerRow, decimal, encoding, hiddenRows } = props.preview
    return {
      headerRow,
      decimal,
      hiddenRows,
      encoding: encoding?.toLowerCase(),
      force: props.choices.force ?? false,
    }
  },
  (change) => emit('choose', change),
)

const sheets = computed(() =>
  props.preview.sheetNames.map((name) => ({ value: name, label: name || 'The file itself' })),
)
const headerRows = computed(() => [
  { value: 0, label: 'None' },
  ...props.preview.topRows.map(({ number, text }) => ({ value: number, label: `Row ${number}: ${text}` })),
])
const slots = computed(() =>
  ['', ...knownNames(project.document, 'slots')].map((slot) => ({ value: slot, label: slot || 'Choose…' })),
)

/** What was chosen for one sheet or list makes no sense for another. */
function startOver(change: ImportChoices): void {
  emit('choose', { headerRow: undefined, columns: undefined, scales: undefined, fill: undefined, ...change })
}

function fill(field: string, text: string): void {
  const others = props.preview.fillable.filter((other) => other.field !== field)
  const all = [...others.map((other) => ({ field: other.field, text: other.text })), { field, text }]
  emit('choose', { fill: all.filter((entry) => entry.text.trim() !== '') })
}
</script>

<template>
  <div v-if="sheets.length > 1" class="sheets rigid">
    <UiSegmented
      label="Sheet"
      :options="sheets"
      :model-value="preview.sheet"
      @update:model-value="startOver({ sheet: $event, list: undefined })"
    />
  </div>
  <div class="settings row wrap">
    <UiSelect
      label="Import into"
      show-label
      :options="LIST_CHOICES"
      :model-value="preview.list"
      @update:model-value="startOver({ list: $event, sheet: preview.sheet })"
    />
    <UiSelect
      v-if="preview.topRows.length > 0"
      v-model="chosen.headerRow"
      class="header"
      label="Header"
      show-label
      :options="headerRows"
    />
    <UiSelect v-model="chosen.decimal" label="Decimal mark" show-label :options="DECIMAL_MARKS" />
    <UiSelect
      v-if="preview.encoding"
      v-model="chosen.encoding"
      label="Encoding"
      show-label
      :options="ENCODING_CHOICES"
    />
    <template v-for="{ field, label, text } in preview.fillable" :key="field">
      <UiSelect
        v-if="field === 'slot'"
        label="Slot of new rows"
        show-label
        :options="slots"
        :model-value="text"
        @update:model-value="fill(field, $event)"
      />
      <label v-else class="row">
        <span class="muted small">{{ label }} of new rows</span>
        <input
          class="input fill"
          :value="text"
          :placeholder="field === 'tier' ? '1' : ''"
          @change="fill(field, ($event.target as HTMLInputElement).value)"
        />
      </label>
    </template>
    <UiSwitch v-if="chosen.hiddenRows !== undefined" v-model="chosen.hiddenRows" label="Import hidden rows" />
    <UiSwitch v-if="preview.usesSavedMapping" v-model="chosen.force" label="Replace values tuned here" />
  </div>
</template>

<style scoped>
.sheets {
  overflow-x: auto;
}

.settings {
  gap: 8px 16px;
}

.header :deep(select) {
  width: 200px;
}

.fill {
  width: 64px;
}
</style>
