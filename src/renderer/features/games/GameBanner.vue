<script setup lang="ts">
import { X } from '@lucide/vue'
import { call } from '../../../ipc/client'
import { revealProject } from '../../../ipc/commands/project'
import UiButton from '../../components/UiButton.vue'
import UiNotice from '../../components/UiNotice.vue'
import { useProject } from '../../stores/project'
import { useGames } from './store'

const [project, games] = [useProject(), useGames()]
</script>

<template>
  <UiNotice v-if="games.isFresh">
    Your work is saved in <strong>{{ project.current?.folder }}</strong>. The game’s files change only when
    you write back.
    <template #actions>
      <UiButton small @click="call(revealProject)">Show the folder</UiButton>
      <UiButton small :icon="X" label="Dismiss" @click="games.isFresh = false" />
    </template>
  </UiNotice>
</template>
