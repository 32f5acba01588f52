<script setup lang="ts">
import { CopyPlus, Library, Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { isTiered } from '../../../../core/project/lists'
import { addRowChanges, READY_MADE_ROWS, type ReadyMade } from '../../../../core/project/ready-made'
import EditButton from '../../../components/EditButton.vue'
import UiButton from '../../../components/UiButton.vue'
import UiPicker from '../../../components/UiPicker.vue'
import UiSearch from '../../../components/UiSearch.vue'
import UiSwitch from '../../../components/UiSwitch.vue'
import { useProject } from '../../../stores/project'
import { useResults } from '../../../stores/results'
import { useView } from '../../../stores/view'
import { useEditors } from '../store'
import ColumnChooser from './ColumnChooser.vue'
import type { GridCommands } from './grid-commands'
import type { GridModel } from './grid-model'

const { grid } = defineProps<{ grid: GridModel; commands: GridCommands }>()
const { sheet } = grid
const { query, oneTier, order } = grid.rowView
const project = useProject()
const results = useResults()
const editors = useEditors()
const view = useView()
const noRow = computed(() => project.readOnly || grid.bounds.value.top >= order.value.length)
const readyMade = READY_MADE_ROWS[sheet.value.list]

async function addReadyMade(entry: ReadyMade): Promise<void> {
  let id = ''
  await editors.apply((doc) => {
    const added = addRowChanges(doc, entry, sheet.value.list)
    id = added.id
    return { label: `Add ${entry.name}`, changes: added.changes }
  })
  const row = project.rows(sheet.value.list).get(id)
  if (row) grid.goTo(row.index)
}
</script>

<template>
  <div class="toolbar">
    <EditButton :icon="Plus" @click="commands.add">Add {{ sheet.noun }}</EditButton>
    <UiPicker
      v-if="readyMade"
      :label="`Ready-made ${sheet.plural}`"
      :entries="readyMade"
      none="None matches. Add your own, and build its effects from the menus."
      @pick="addReadyMade"
    >
      <EditButton :icon="Library">Ready-made {{ sheet.plural }}</EditButton>
    </UiPicker>
    <UiButton :icon="CopyPlus" label="Duplicate rows" :disabled="noRow" @click="commands.duplicate" />
    <UiButton :icon="Trash2" label="Delete rows" :disabled="noRow" @click="commands.remove" />
    <span class="grow" />
    <UiSwitch
      v-if="isTiered(sheet.list) && results.working.plan.length > 1"
      v-model="oneTier"
      :label="`Tier ${view.tier} only`"
    />
    <UiSearch
      v-model="query"
      label="Filter rows"
      placeholder="Filter rows"
      title="Words, class:rifle, tier=2 or health>50"
    />
    <ColumnChooser :grid />
  </div>
</template>
