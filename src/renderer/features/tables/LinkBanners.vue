<script setup lang="ts">
import { computed } from 'vue'
import UiButton from '../../components/UiButton.vue'
import UiNotice from '../../components/UiNotice.vue'
import { useProject } from '../../stores/project'
import { fileNameOf, useTables } from './store'

/** Stays for as long as a linked file is changed or missing. The next one shows when this one is dealt with. */
const project = useProject()
const tables = useTables()
const waiting = computed(() =>
  ['changed', 'missing'].flatMap((state) => tables.linkedFiles.filter((file) => file.state === state)),
)
const file = computed(() => waiting.value.at(0))
const others = computed(() => waiting.value.slice(1).map(({ link }) => fileNameOf(link)))
</script>

<template>
  <UiNotice v-if="file && !project.readOnly" :tone="file.state === 'missing' ? 'warning' : 'accent'">
    <strong :title="file.link">{{ fileNameOf(file.link) }}</strong>
    {{
      file.state === 'missing'
        ? 'is no longer where it was imported from.'
        : 'has changed since it was imported.'
    }}
    <template v-if="others.length > 0">Also waiting: {{ others.join(', ') }}.</template>
    <template #actions>
      <template v-if="file.state === 'missing'">
        <UiButton small @click="tables.locate(file.link)">Locate…</UiButton>
        <UiButton small @click="tables.forget(file.link)">Forget this file</UiButton>
      </template>
      <UiButton v-else small @click="tables.importAgain(file.link)">Review</UiButton>
    </template>
  </UiNotice>
</template>
