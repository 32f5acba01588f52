<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useWhatIf } from './store'

const WhatIfDialog = defineAsyncComponent(() => import('./WhatIfDialog.vue'))
const whatIf = useWhatIf()
</script>

<template>
  <WhatIfDialog v-if="whatIf.scope" v-model="whatIf.scope" @close="whatIf.scope = null" />
</template>
