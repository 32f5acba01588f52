<script setup lang="ts">
import { CopyPlus, Library, Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { isTiered } from '../../../../core/project/lists'
import { addPerkChanges, READY_MADE_PERKS, type ReadyMade } from '../../../../core/project/ready-made'
import UiButton from '../../../components/UiButton.vue'
import UiSearch from '../../../components/UiSearch.vue'
import UiSwitch from '../../../components/UiSwitch.vue'
import { useProject } from '../../../stores/project'
import { useResults } from '../../../stores/results'
import { useView } from '../../../stores/view'
import ReadyMadePicker from '../effects/ReadyMadePicker.vue'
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

async function addPerk(entry: ReadyMade): Promise<void> {
  let id = ''
  await editors.apply((doc) => {
    const added = addPerkChanges(doc, entry)
    id = added.id
    return { label: `Add ${entry.name}`, changes: added.changes }
  })
  const perk = project.rows('perks').get(id)
  if (perk) grid.goTo(perk.index)
}
</script>

<template>
  <div class="toolbar">
    <UiButton :icon="Plus" :disabled="project.readOnly" @click="commands.add">Add {{ sheet.noun }}</UiButton>
    <ReadyMadePicker
      v-if="sheet.list === 'perks'"
      label="Ready-made perks"
      :entries="READY_MADE_PERKS"
      @pick="addPerk"
    >
      <UiButton :icon="Library" :disabled="project.readOnly">Ready-made perks</UiButton>
    </ReadyMadePicker>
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
