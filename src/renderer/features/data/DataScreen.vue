<script setup lang="ts">
import { PanelRightOpen, Plus } from '@lucide/vue'
import { watch } from 'vue'
import { isSheetList } from '../../../core/editing/sheet'
import UiButton from '../../components/UiButton.vue'
import UiPicker from '../../components/UiPicker.vue'
import UiSplit from '../../components/UiSplit.vue'
import UiTabs from '../../components/UiTabs.vue'
import SheetEditor from './grid/SheetEditor.vue'
import { useEditors } from './store'
import HeatmapPane from '../heatmap/HeatmapPane.vue'
import { steady } from '../../composables/steady'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import DeleteDialog from './DeleteDialog.vue'
import GameSettings from './GameSettings.vue'
import RenameStatDialog from './RenameStatDialog.vue'
import RewordingNotice from './RewordingNotice.vue'
import SidePane from './SidePane.vue'
import { DATA_TABS, type TabOffer } from './tabs'
import TypeChart from './type-chart/TypeChart.vue'

/** The parts of a project that other screens edit, each on the screen of its name. */
const ELSEWHERE: readonly unknown[] = ['rules', 'curves', 'goals']

const project = useProject()
const editors = useEditors()
const view = useView()
const isShown = (tab: TabOffer): boolean => tab.id === editors.tab || tab.isUsed(project.document)
const tabs = steady(() =>
  DATA_TABS.filter(isShown).map(({ id, name, group }) => ({ value: id, label: name, group })),
)
const others = steady(() => DATA_TABS.filter((tab) => !isShown(tab)))

watch(
  () => view.revealed,
  (path) => {
    if (!path) return
    if (ELSEWHERE.includes(path[0]) && path[1] !== 'typeChart') {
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
            <UiTabs v-model="editors.tab" label="Data" :tabs>
              <SheetEditor
                v-if="isSheetList(editors.tab)"
                :key="`${project.session} ${editors.tab}`"
                :list="editors.tab"
              />
              <TypeChart v-else-if="editors.tab === 'types'" :key="project.session" />
              <GameSettings v-else />
              <template #end>
                <UiPicker
                  v-if="others.length"
                  label="More lists"
                  :entries="others"
                  none="No list matches."
                  @pick="editors.tab = $event.id"
                >
                  <UiButton variant="ghost" :icon="Plus">More lists</UiButton>
                </UiPicker>
                <UiButton
                  v-if="editors.side === 'closed'"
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
