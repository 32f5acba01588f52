<script setup lang="ts">
import { Compass, X } from '@lucide/vue'
import { useFindings } from '../tune/findings/store'
import { useGuide } from './store'

const [guide, findings] = [useGuide(), useFindings()]
</script>

<template>
  <span
    v-if="!guide.isDismissed && guide.step === null && findings.open.length > 0"
    class="hint row rigid gap-0 wide-only"
  >
    <button type="button" class="row" @click="guide.step = 0">
      <Compass :size="13" aria-hidden="true" />
      New here? Take the tour
    </button>
    <button
      type="button"
      class="row"
      aria-label="No tour, thanks"
      title="No tour, thanks"
      @click="guide.dismiss()"
    >
      <X :size="13" aria-hidden="true" />
    </button>
  </span>
</template>

<style scoped>
.hint {
  border-radius: 11px;
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 550;
}
button {
  gap: 5px;
  height: 22px;
  padding: 0 8px;
  border-radius: 11px;
}
</style>
