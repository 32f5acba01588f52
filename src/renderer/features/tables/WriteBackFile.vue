<script setup lang="ts">
import type { FileReport } from '../../../core/tables/write-back/types'
import { call } from '../../../ipc/client'
import { allowFile } from '../../../ipc/commands/tables'
import UiButton from '../../components/UiButton.vue'
import UiNotice from '../../components/UiNotice.vue'
import { fileNameOf, useTables } from './store'

/** What stands in the way of writing one file, if anything does. */
const props = defineProps<{ report: FileReport }>()
const emit = defineEmits<{ mended: [] }>()
const tables = useTables()

const NAMED_WARNINGS = 3

async function allow(): Promise<void> {
  if (await call(allowFile, { link: props.report.file })) emit('mended')
}

async function mend(way: (link: string) => Promise<void>): Promise<void> {
  await way(props.report.file)
  emit('mended')
}
</script>

<template>
  <UiNotice v-if="report.error" tone="warning">
    {{ report.error }}
    <template #actions>
      <UiButton v-if="report.needsAgreement" small @click="allow">Allow…</UiButton>
      <template v-if="tables.linkedFiles.some(({ link }) => link === report.file)">
        <UiButton small @click="mend(tables.locate)">Locate…</UiButton>
        <UiButton small @click="mend(tables.forget)">Forget this file</UiButton>
      </template>
    </template>
  </UiNotice>
  <UiNotice v-else-if="report.warnings.length > 0" tone="warning">
    {{ fileNameOf(report.file) }}: {{ report.warnings.slice(0, NAMED_WARNINGS).join(' ') }}
    <template v-if="report.warnings.length > NAMED_WARNINGS"
      >And {{ report.warnings.length - NAMED_WARNINGS }} more.</template
    >
  </UiNotice>
  <UiNotice v-if="report.advice">{{ report.advice }}</UiNotice>
</template>
