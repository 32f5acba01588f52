<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useProject } from '../../stores/project'
import { useGuide } from './store'

const GuideCard = defineAsyncComponent(() => import('./GuideCard.vue'))
const [project, guide] = [useProject(), useGuide()]
</script>

<template>
  <GuideCard
    v-if="project.current && guide.step !== null"
    :key="project.session"
    v-model="guide.step"
    @end="guide.dismiss()"
  />
</template>
