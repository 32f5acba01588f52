<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { pathOfFile } from '../../../ipc/client'
import { useProject } from '../../stores/project'
import { useGames } from '../games/store'

const [project, games] = [useProject(), useGames()]
const isOver = ref(false)

function onFileDrag(type: 'dragover' | 'dragleave' | 'drop', react: (event: DragEvent) => void): void {
  useEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    react(event)
  })
}

onFileDrag('dragover', () => (isOver.value = true))
onFileDrag('dragleave', (event) => (isOver.value = event.relatedTarget !== null))
onFileDrag('drop', ({ dataTransfer }) => {
  isOver.value = false
  const file = dataTransfer?.files[0]
  if (file) void games.take(pathOfFile(file))
})
</script>

<template>
  <div v-if="isOver || games.isOpening" class="target">
    <p class="floating row" role="status">
      <FileDown :size="18" aria-hidden="true" />
      <template v-if="games.isOpening">Reading the game…</template>
      <template v-else-if="project.current && !project.readOnly"
        >Drop a file or folder to import it, or a game to open it</template
      >
      <template v-else>Drop an RPG Maker game’s folder to open it</template>
    </p>
  </div>
</template>

<style scoped>
.target {
  position: fixed;
  z-index: 100;
  display: grid;
  border: 2px dashed var(--accent);
  border-radius: var(--radius-lg);
  background: color-mix(in srgb, var(--accent-soft) 70%, transparent);
  inset: 8px;
  place-items: center;
  pointer-events: none;
}

p {
  padding: 12px 18px;
  font-weight: 550;
}
</style>
