<script setup lang="ts">
import { Columns3 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { statNameFault } from '../../../../core/rules-editing/stat-rename'
import UiButton from '../../../components/UiButton.vue'
import UiField from '../../../components/UiField.vue'
import UiPopover from '../../../components/UiPopover.vue'
import { useProject } from '../../../stores/project'
import { setField } from '../fields/form-edits'
import type { GridModel } from './grid-model'

const { grid } = defineProps<{ grid: GridModel }>()
const { all, shown, show, reset } = grid.layout
const project = useProject()
const open = ref(false)
const stat = ref('')
const name = computed(() => stat.value.trim())
const row = computed(
  () => grid.rowView.order.value.at(grid.selection.value.active.row) ?? grid.rowView.order.value.at(0),
)
const isNew = computed(() => !all.value.some(({ key }) => key === `stats.${name.value}`))
const error = computed(() =>
  name.value !== '' && isNew.value
    ? statNameFault(project.document, name.value, grid.sheet.value.list)
    : undefined,
)

/** A stat exists once a row has it. */
async function addStat(): Promise<void> {
  if (name.value === '' || error.value || row.value === undefined) return
  const key = `stats.${name.value}`
  if (isNew.value)
    await setField(`Add the stat ${name.value}`, [grid.sheet.value.list, row.value, 'stats', name.value], 0)
  stat.value = ''
  open.value = false
  grid.goTo(row.value, key)
}
</script>

<template>
  <UiPopover v-model:open="open" label="Columns" align="end" :width="320">
    <template #trigger><UiButton variant="ghost" :icon="Columns3">Columns</UiButton></template>
    <div class="choices rigid">
      <label v-for="{ key, label, help } in all.slice(1)" :key class="row" :title="help">
        <input
          type="checkbox"
          :checked="shown.some((column) => column.key === key)"
          @change="show(key, ($event.target as HTMLInputElement).checked)"
        />
        <span class="truncate">{{ label }}</span>
      </label>
    </div>
    <div><UiButton small @click="reset">Reset columns</UiButton></div>
    <UiField v-if="!project.readOnly && row !== undefined" label="New custom stat" :error>
      <input
        v-model="stat"
        class="input"
        placeholder="Such as weight, then Enter"
        @keydown.enter.prevent="addStat"
      />
    </UiField>
  </UiPopover>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: 1fr 1fr;
  max-height: 340px;
  overflow-y: auto;
}

.choices label {
  height: 24px;
}
</style>
