<script setup lang="ts">
import { MousePointerClick, PanelRightClose } from '@lucide/vue'
import { computed } from 'vue'
import { isSheetList } from '../../../core/editing/sheet'
import UiButton from '../../components/UiButton.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import UiTabs from '../../components/UiTabs.vue'
import RowInspector from './inspector/RowInspector.vue'
import { rowsOf } from '../../../core/project/rows'
import { useEditors } from './store'
import { useProject } from '../../stores/project'
import ProblemsPanel from './ProblemsPanel.vue'

const project = useProject()
const editors = useEditors()
const tabs = computed(() => [
  { value: 'inspector' as const, label: 'Inspector' },
  { value: 'problems' as const, label: 'Problems', count: project.problems.length },
])
const inspected = computed(() => {
  const [list, row] = [editors.tab, editors.rowIn(editors.tab)]
  return isSheetList(list) && row !== undefined && row < rowsOf(project.document, list).length
    ? { list, row }
    : null
})
</script>

<template>
  <UiTabs v-model="editors.side" label="Details" :tabs>
    <ProblemsPanel v-if="editors.side === 'problems'" />
    <RowInspector v-else-if="inspected" :key="inspected.list" v-bind="inspected" />
    <UiEmpty
      v-else
      :icon="MousePointerClick"
      title="No row is selected"
      help="editing"
      text="Select a row of a list to see its details, its matchups and what uses it."
    />
    <template #end>
      <UiButton :icon="PanelRightClose" label="Hide the inspector" @click="editors.side = 'closed'" />
    </template>
  </UiTabs>
</template>
