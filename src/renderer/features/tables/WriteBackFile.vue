<script setup lang="ts">
import { forgetFileChanges } from '../../../core/tables/mapping'
import type { FileReport } from '../../../core/tables/write-back/types'
import { call } from '../../../ipc/client'
import { allowFile } from '../../../ipc/commands/tables'
import UiButton from '../../components/UiButton.vue'
import UiNotice from '../../components/UiNotice.vue'
import { useProject } from '../../stores/project'
import { fileNameOf } from './store'

/** What stands in the way of writing one file, if anything does. */
const props = defineProps<{ report: FileReport }>()
const emit = defineEmits<{ allowed: [] }>()
const project = useProject()

const NAMED_WARNINGS = 3

async function allow(): Promise<void> {
  if (await call(allowFile, { link: props.report.file })) emit('allowed')
}

async function forget(): Promise<void> {
  const { file } = props.report
  await project.edit(`Forget ${fileNameOf(file)}`, forgetFileChanges(project.document, file))
}
</script>

<template>
  <UiNotice v-if="report.error" tone="warning">
    {{ report.error }}
    <template #actions>
      <UiButton v-if="report.needsAgreement" small @click="allow">Allow…</UiButton>
      <UiButton small @click="forget">Forget this file</UiButton>
    </template>
  </UiNotice>
  <UiNotice v-else-if="report.warnings.length > 0" tone="warning">
    {{ fileNameOf(report.file) }}: {{ report.warnings.slice(0, NAMED_WARNINGS).join(' ') }}
    <template v-if="report.warnings.length > NAMED_WARNINGS"
      >And {{ report.warnings.length - NAMED_WARNINGS }} more.</template
    >
  </UiNotice>
</template>
