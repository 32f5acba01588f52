<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { previewHtml, type PatchNotes } from '../../../core/publish/write-notes'

const { notes } = defineProps<{ notes: PatchNotes }>()
const host = useTemplateRef<HTMLElement>('host')

// A shadow root keeps the notes' styles and the app's apart. The markup is the HTML file's, escaped by its writer.
watchPostEffect(() => {
  if (host.value)
    (host.value.shadowRoot ?? host.value.attachShadow({ mode: 'open' })).innerHTML = previewHtml(notes)
})
</script>

<template>
  <div ref="host" class="sheet framed" />
</template>

<style scoped>
.sheet {
  max-width: 864px;
  margin: 0 auto;
  overflow: hidden;
  user-select: text;
}
</style>
