<script setup lang="ts">
import { onBeforeUnmount } from 'vue'
import { plugins } from '../plugins/registry'
import StartScreen from '../features/start/StartScreen.vue'
import { useProject } from '../stores/project'
import { useUiState } from '../stores/ui-state'
import AppFrame from './AppFrame.vue'
import { runShortcut } from './shortcuts'
import { dropRepeatedPress } from './single-press'

const [project, uiState] = [useProject(), useUiState()]

const listening = new AbortController()
const { signal } = listening
window.addEventListener('keydown', runShortcut, { signal })
for (const type of ['click', 'keydown'] as const)
  window.addEventListener(type, dropRepeatedPress, { capture: true, signal })
onBeforeUnmount(() => listening.abort())
</script>

<template>
  <StartScreen v-if="!project.current" />
  <AppFrame v-else-if="uiState.ready" :key="project.session" />
  <component :is="overlay" v-for="(overlay, index) in plugins.overlays" :key="index" />
</template>
