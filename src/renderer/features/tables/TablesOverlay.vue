<script setup lang="ts">
import { defineAsyncComponent, onScopeDispose, watch } from 'vue'
import { call, listen } from '../../../ipc/client'
import { importedFileChanged, watchImportedFiles } from '../../../ipc/commands/tables'
import { useProject } from '../../stores/project'
import { useToasts } from '../../stores/toasts'
import DropTarget from './DropTarget.vue'
import { fileNameOf, useTables } from './store'

const DIALOGS = {
  import: defineAsyncComponent(() => import('./ImportDialog.vue')),
  writeBack: defineAsyncComponent(() => import('./WriteBackDialog.vue')),
  export: defineAsyncComponent(() => import('./ExportDialog.vue')),
}

const project = useProject()
const tables = useTables()
const toasts = useToasts()

watch(() => project.session, tables.close)
watch([() => project.session, () => project.document.imports], () => call(watchImportedFiles))

onScopeDispose(
  listen(importedFileChanged, ({ link, list, sheet }) =>
    toasts.say(`${fileNameOf(link)}${sheet ? ` (${sheet})` : ''} has changed since it was imported.`, {
      label: 'Review',
      run: () => tables.startImport({ kind: 'saved', link }, { list, sheet }),
    }),
  ),
)
</script>

<template>
  <DropTarget v-if="project.current && !project.readOnly" />
  <component :is="DIALOGS[tables.dialog]" v-if="tables.dialog" />
</template>
