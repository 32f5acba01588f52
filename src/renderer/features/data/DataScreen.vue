<script setup lang="ts">
import { PanelRightOpen } from '@lucide/vue'
import { watch } from 'vue'
import { isSheetList, SHEET_LISTS } from '../../../core/editing/sheet'
import { LISTS } from '../../../core/project/fields'
import type { Choice } from '../../components/types'
import UiButton from '../../components/UiButton.vue'
import UiSplit from '../../components/UiSplit.vue'
import UiTabs from '../../components/UiTabs.vue'
import SheetEditor from './grid/SheetEditor.vue'
import { useEditors, type DataTab } from './store'
import HeatmapPane from '../heatmap/HeatmapPane.vue'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import DeleteDialog from './DeleteDialog.vue'
import GameSettings from './GameSettings.vue'
import RenameStatDialog from './RenameStatDialog.vue'
import RewordingNotice from './RewordingNotice.vue'
import SidePane from './SidePane.vue'

const TABS: readonly Choice<DataTab>[] = [
  ...SHEET_LISTS.map((list) => ({ value: list, label: LISTS[list].label })),
  { value: 'game', label: 'Game' },
]
/** The parts of a project that other screens edit, each on the screen of its name. */
const ELSEWHERE: readonly unknown[] = ['rules', 'curves', 'goals']

const project = useProject()
const editors = useEditors()
const view = useView()

watch(
  () => view.revealed,
  (path) => {
    if (!path) return
    if (ELSEWHERE.includes(path[0])) {
      view.screen = String(path[0])
      editors.formTarget = path
    } else editors.goTo(path)
    view.revealed = null
  },
  { immediate: true },
)
</script>

<template>
  <div class="pane">
    <RewordingNotice />
    <UiSplit name="data-side" :size="75">
      <template #first>
        <UiSplit name="data-heatmap" direction="vertical" :size="54">
          <template #first>
            <UiTabs v-model="editors.tab" label="Data" :tabs="TABS">
              <SheetEditor
                v-if="isSheetList(editors.tab)"
                :key="`${project.session} ${editors.tab}`"
                :list="editors.tab"
              />
              <GameSettings v-else />
              <template v-if="editors.side === 'closed'" #end>
                <UiButton
                  :icon="PanelRightOpen"
                  label="Show the inspector"
                  @click="editors.side = 'inspector'"
                />
              </template>
            </UiTabs>
          </template>
          <template #second><HeatmapPane compact /></template>
        </UiSplit>
      </template>
      <template v-if="editors.side !== 'closed'" #second><SidePane /></template>
    </UiSplit>
    <RenameStatDialog v-if="editors.statToRename !== null" :stat="editors.statToRename" />
    <DeleteDialog v-if="editors.deletion" v-bind="editors.deletion" />
  </div>
</template>
