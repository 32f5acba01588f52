<script setup lang="ts">
import { useTemplateRef } from 'vue'
import HelpContents from './HelpContents.vue'
import HelpPage from './HelpPage.vue'
import { usePlace } from './place'

const page = usePlace(useTemplateRef<HTMLElement>('pane'))
</script>

<template>
  <div class="help">
    <HelpContents :current="page.path" />
    <main ref="pane" tabindex="0"><HelpPage :key="page.path" :page="page" /></main>
  </div>
</template>

<style scoped>
.help {
  display: grid;
  grid-template-columns: min(250px, 32%) minmax(0, 1fr);
  height: 100%;
}
main {
  overflow: auto;
  outline: none;
  background: var(--surface);
  scroll-padding-top: 20px;
}
</style>
