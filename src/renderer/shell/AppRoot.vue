<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { plugins } from '../plugins/registry'
import StartScreen from '../features/start/StartScreen.vue'
import { useProject } from '../stores/project'
import { useUiState } from '../stores/ui-state'
import AppFrame from './AppFrame.vue'
import { runShortcut } from './shortcuts'
import { dropRepeatedPress } from './single-press'

const [project, uiState] = [useProject(), useUiState()]

useEventListener('keydown', runShortcut)
useEventListener(['click', 'keydown'], dropRepeatedPress, { capture: true })
</script>

<template>
  <StartScreen v-if="project.session === undefined" />
  <AppFrame v-else-if="uiState.ready" :key="project.session" />
  <component :is="overlay" v-for="(overlay, index) in plugins.overlays" :key="index" />
</template>
