<script setup lang="ts">
import { ArrowLeft, ArrowRight } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef } from 'vue'
import UiButton from '../components/UiButton.vue'
import UiSearch from '../components/UiSearch.vue'
import { chapters, CONTENTS } from './manual'
import { search } from './search'

const CHAPTERS = chapters()
const LISTED = CHAPTERS.flatMap(({ pages }) => pages)

defineProps<{ current: string }>()
const tools = useTemplateRef<HTMLElement>('tools')
const query = shallowRef('')
const matches = computed(() => (query.value.trim() ? search(LISTED, query.value) : null))

const go = (steps: number): void => history.go(steps)

function openFirstMatch(): void {
  const first = matches.value?.at(0)
  if (first) location.hash = first.section.address
}

useEventListener('keydown', (event) => {
  if (event.altKey && event.key === 'ArrowLeft') go(-1)
  else if (event.altKey && event.key === 'ArrowRight') go(1)
  else if ((event.ctrlKey || event.metaKey) && event.key === 'f') tools.value?.querySelector('input')?.focus()
})
</script>

<template>
  <nav aria-label="Manual">
    <div ref="tools" class="tools row gap-4">
      <UiButton :icon="ArrowLeft" label="Back" @click="go(-1)" />
      <UiButton :icon="ArrowRight" label="Forward" @click="go(1)" />
      <UiSearch v-model="query" class="grow" label="Search the manual" @keydown.enter="openFirstMatch" />
    </div>
    <div v-if="matches" class="pages">
      <a v-for="{ page, section } in matches" :key="section.address" :href="`#${section.address}`">
        {{ section.heading }}
        <span v-if="section.address !== page.path" class="within muted small">{{ page.title }}</span>
      </a>
      <p v-if="matches.length === 0" class="muted" role="status">No page has all of these words.</p>
    </div>
    <div v-else class="pages">
      <a :href="`#${CONTENTS.path}`" :aria-current="current === CONTENTS.path ? 'page' : undefined"
        >Contents</a
      >
      <template v-for="{ title, pages } in CHAPTERS" :key="title">
        <h2 class="eyebrow">{{ title }}</h2>
        <a
          v-for="page in pages"
          :key="page.path"
          :href="`#${page.path}`"
          :aria-current="current === page.path ? 'page' : undefined"
          >{{ page.title }}</a
        >
      </template>
    </div>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-right: 1px solid var(--border);
}
.tools {
  padding: 10px;
}
.pages {
  padding: 0 10px 16px;
  overflow: auto;
}
h2 {
  padding: 16px 8px 4px;
}
a,
p {
  display: block;
  padding: 4px 8px;
  border-radius: var(--radius);
  text-decoration: none;
}
a {
  color: inherit;
}
a:hover {
  background: var(--hover);
}
a[aria-current] {
  background: var(--accent-soft);
  color: var(--accent);
}
.within {
  display: block;
}
</style>
