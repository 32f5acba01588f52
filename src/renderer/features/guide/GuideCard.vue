<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, onMounted, shallowRef, useTemplateRef, watch, watchEffect } from 'vue'
import { heatmapChart } from '../../../core/charts/heatmap'
import type { Finding } from '../../../core/tune/findings/finding'
import { useComparedMaps } from '../compare/compared-maps'
import UiButton from '../../components/UiButton.vue'
import { useChartExport } from '../../stores/chart-export'
import { useToasts } from '../../stores/toasts'
import { useFindings } from '../tune/findings/store'
import { showFindings, stepsFor } from './steps'

const position = defineModel<number>({ required: true })
const emit = defineEmits<{ end: [] }>()
const [findings, maps] = [useFindings(), useComparedMaps()]
const card = useTemplateRef<HTMLElement>('card')

/** Kept, since fixing it takes it off the list. */
const worst = shallowRef<Finding>()
watchEffect(() => (worst.value ??= findings.isStale ? undefined : findings.open.at(0)))
const steps = computed(() => (worst.value ? stepsFor(worst.value, exportChart) : []))
const step = computed(() => steps.value.at(position.value))
const isLast = computed(() => position.value === steps.value.length - 1)

function exportChart(): void {
  if (maps.value) useChartExport().open(heatmapChart(maps.value.delta))
  else useToasts().say('The comparison is not ready yet.')
}

watch(step, (now) => (now ? now.enter() : showFindings()), { immediate: true })
onMounted(() => card.value?.focus())
</script>

<template>
  <aside
    ref="card"
    class="guide floating stack inset"
    aria-label="Tour"
    tabindex="-1"
    @keydown.esc="emit('end')"
  >
    <div class="row">
      <strong class="grow">{{ step?.title ?? 'Tour' }}</strong>
      <UiButton small :icon="X" label="End the tour" @click="emit('end')" />
    </div>
    <p aria-live="polite">
      {{
        step?.text ??
        (findings.isStale
          ? 'Waiting for the results…'
          : 'This tier has no finding to start from. Choose another tier, or open an example.')
      }}
    </p>
    <div v-if="step" class="row">
      <span class="grow muted small">Step {{ position + 1 }} of {{ steps.length }}</span>
      <UiButton v-if="step.action" @click="step.action.run()">{{ step.action.label }}</UiButton>
      <UiButton v-if="position > 0" @click="position--">Back</UiButton>
      <UiButton variant="primary" @click="isLast ? emit('end') : position++">{{
        isLast ? 'Done' : 'Next'
      }}</UiButton>
    </div>
  </aside>
</template>

<style scoped>
.guide {
  position: fixed;
  /* Under dialogs, which its steps may open. */
  z-index: 30;
  bottom: 88px;
  left: 88px;
  width: 380px;
  border-color: var(--accent);
}
@media (height < 480px) {
  .guide {
    inset: auto 12px 4px auto;
  }
}
</style>
