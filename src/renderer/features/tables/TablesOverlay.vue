<script setup lang="ts">
import { defineAsyncComponent, onScopeDispose, watch } from 'vue'
import { call, listen } from '../../../ipc/client'
import { linkedFilesChanged, watchImportedFiles } from '../../../ipc/commands/tables'
import { useProject } from '../../stores/project'
import DropTarget from './DropTarget.vue'
import { useTables } from './store'

const DIALOGS = {
  import: defineAsyncComponent(() => import('./ImportDialog.vue')),
  importGame: defineAsyncComponent(() => import('./GameImportDialog.vue')),
  writeBack: defineAsyncComponent(() => import('./WriteBackDialog.vue')),
  export: defineAsyncComponent(() => import('./ExportDialog.vue')),
}

const project = useProject()
const tables = useTables()

project.onSwitch(() => {
  tables.close()
  tables.linkedFiles = []
})
watch([() => project.session, () => project.current?.folder], () => call(watchImportedFiles), {
  immediate: true,
})
onScopeDispose(listen(linkedFilesChanged, (files) => (tables.linkedFiles = files)))
</script>

<template>
  <DropTarget />
  <component :is="DIALOGS[tables.dialog]" v-if="tables.dialog" />
</template>
