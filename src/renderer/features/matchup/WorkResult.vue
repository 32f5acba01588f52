<script setup lang="ts" generic="Output">
import UiNotice from '../../components/UiNotice.vue'
import type { Work } from '../../composables/job'

/** Shows a job's result, dimmed while a newer one is on its way, or else what keeps it. */
defineProps<{ work: Work<Output, never> }>()
defineSlots<{ default(props: { result: Output }): unknown }>()
</script>

<template>
  <div class="stack gap-12" :class="{ stale: work.pending }" :aria-busy="work.pending">
    <slot v-if="work.result !== null" :result="work.result" />
    <UiNotice v-else-if="work.error" tone="danger">{{ work.error }}</UiNotice>
    <p v-else class="muted">Working it out…</p>
  </div>
</template>
