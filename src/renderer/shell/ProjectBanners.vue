<script setup lang="ts">
import { computed } from 'vue'
import { call } from '../../ipc/client'
import {
  resolveConflict,
  saveProject,
  saveProjectAs,
  viewSource,
  type Side,
} from '../../ipc/commands/project'
import type { MenuEntry } from '../components/types'
import UiButton from '../components/UiButton.vue'
import UiNotice from '../components/UiNotice.vue'
import { useProject } from '../stores/project'

const keep = (label: string, side: Side): MenuEntry => ({
  label,
  run: () => call(resolveConflict, { keep: side }),
})
const SAVE_AS: MenuEntry = { label: 'Save as…', run: () => call(saveProjectAs) }

const TROUBLES = {
  failed: { title: 'Not saved.', ways: [{ label: 'Try again', run: () => call(saveProject) }, SAVE_AS] },
  conflict: {
    title: 'Changed elsewhere.',
    ways: [keep('Keep my edits', 'mine'), keep('Load the file', 'theirs'), SAVE_AS],
  },
  damaged: { title: 'Showing the last good version.', ways: [keep('Restore this version', 'mine'), SAVE_AS] },
}

const project = useProject()
const trouble = computed(() => {
  const save = project.current?.save
  if (!save || !('message' in save)) return null
  const { title, ways } = TROUBLES[save.kind]
  const both = save.kind === 'conflict' && save.canKeepBoth ? [keep('Keep both', 'both')] : []
  return { ...save, title, ways: [...both, ...ways] }
})
</script>

<template>
  <UiNotice v-if="trouble" :tone="trouble.kind === 'conflict' ? 'warning' : 'danger'">
    <strong>{{ trouble.title }}</strong> {{ trouble.message }}
    <template #actions>
      <UiButton v-for="way in trouble.ways" :key="way.label" small @click="way.run()">{{
        way.label
      }}</UiButton>
    </template>
  </UiNotice>
  <UiNotice v-if="project.current?.viewing">
    You are looking at <strong>{{ project.current.viewing }}</strong>, which is read-only.
    <template #actions>
      <UiButton small @click="call(viewSource, { source: null })">Back to the working data</UiButton>
    </template>
  </UiNotice>
</template>
