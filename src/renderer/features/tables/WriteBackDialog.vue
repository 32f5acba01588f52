<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { computed, reactive } from 'vue'
import { firstFew } from '../../../core/wording/lists'
import { formatCount } from '../../../core/wording/numbers'
import type { FileReport } from '../../../core/tables/write-back/types'
import { call } from '../../../ipc/client'
import { applyWriteBack, previewWriteBack } from '../../../ipc/commands/tables'
import UiButton from '../../components/UiButton.vue'
import UiDialog from '../../components/UiDialog.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import UiNotice from '../../components/UiNotice.vue'
import UiSwitch from '../../components/UiSwitch.vue'
import { useAttempt } from '../../composables/attempt'
import { useLatest } from '../../composables/job'
import { useProject } from '../../stores/project'
import { useToasts } from '../../stores/toasts'
import { fileNameOf, useTables } from './store'
import WriteBackCells from './WriteBackCells.vue'
import WriteBackFile from './WriteBackFile.vue'

const project = useProject()
const tables = useTables()
const toasts = useToasts()
const options = reactive({ force: false, addRows: false, removeRows: false, renameRows: false })

const work = useLatest(
  () => ({ request: { ...options }, revision: project.revision }),
  ({ request }, { signal }) => call(previewWriteBack, request, { signal }),
)
const files = computed(() => work.result?.preview ?? [])
const total = (count: (file: FileReport) => number): number =>
  files.value.reduce((sum, file) => sum + count(file), 0)
const cellCount = computed(() => total(({ changes }) => changes.length))
const rowCount = computed(() => total((file) => file.addedRows.length + file.removedRows.length))
const newRows = computed(() => total((file) => file.addedRows.length + file.onlyInProject.length))
const deletedRows = computed(() => total((file) => file.removedRows.length + file.onlyInFile.length))
const canForce = computed(
  () =>
    options.force ||
    options.removeRows ||
    files.value.some(({ skipped }) => skipped.some((cell) => cell.canForce)),
)
const canRename = computed(
  () => options.renameRows || files.value.some(({ skipped }) => skipped.some((cell) => cell.canRename)),
)
const amount = computed(() =>
  [
    cellCount.value > 0 && formatCount(cellCount.value, 'cell'),
    rowCount.value > 0 && formatCount(rowCount.value, 'row'),
  ]
    .filter(Boolean)
    .join(' and '),
)

const writing = useAttempt(async () => {
  if (!work.result) return
  const promised = new Set(files.value.filter(({ error }) => !error).map(({ file }) => file))
  const reports = await call(applyWriteBack, { ...options, fingerprint: work.result.fingerprint })
  for (const { backup, written = [] } of reports) {
    if (!backup) continue
    const kept =
      backup === `${written[0]}.bak`
        ? `The file as it was is beside it, as ${fileNameOf(backup)}`
        : 'Backups are in the project’s folder, under backups'
    toasts.say(`Wrote to ${firstFew(written.map(fileNameOf))}. ${kept}.`)
  }
  writing.error = reports.flatMap(({ file, error }) => (error && promised.has(file) ? error : [])).join(' ')
  if (!writing.error) tables.close()
}, work.rerun)
</script>

<template>
  <UiDialog
    title="Write back"
    description="Puts your numbers into the files that they came from, changes nothing else there, and keeps a backup of each."
    :width="1120"
    :height="620"
    :action="`Write ${amount}`"
    :blocked="!amount || work.pending || writing.busy"
    @act="writing.run"
    @close="tables.close"
  >
    <UiNotice v-if="work.error || writing.error" tone="danger">{{ work.error ?? writing.error }}</UiNotice>
    <template v-if="files.length > 0">
      <WriteBackFile v-for="report in files" :key="report.file" :report="report" @mended="work.rerun()" />
      <WriteBackCells :files="files" :class="{ stale: work.pending }" />
      <div class="options row wrap">
        <UiSwitch
          v-if="canForce"
          v-model="options.force"
          label="Overwrite formulas and cells that changed in the file"
        />
        <UiSwitch
          v-if="newRows > 0"
          v-model="options.addRows"
          :label="`Add ${formatCount(newRows, 'new row')}`"
        />
        <UiSwitch
          v-if="deletedRows > 0"
          v-model="options.removeRows"
          :label="`Remove ${formatCount(deletedRows, 'deleted row')}`"
        />
        <UiSwitch v-if="canRename" v-model="options.renameRows" label="Write new names" />
      </div>
    </template>
    <UiEmpty
      v-else-if="work.result"
      :icon="FileUp"
      title="No file to write to yet"
      help="start"
      text="Import one of your own tables, tune its numbers here, and they can go straight back into it."
    >
      <UiButton variant="primary" @click="tables.startImport()">Import a table…</UiButton>
    </UiEmpty>
    <p v-else-if="work.pending" class="muted" role="status">Reading the files…</p>
  </UiDialog>
</template>

<style scoped>
.options {
  gap: 8px 20px;
}

.options:empty {
  display: none;
}
</style>
