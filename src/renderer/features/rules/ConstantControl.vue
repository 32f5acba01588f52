<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { formatNumber } from '../../../core/wording/numbers'
import { isToggle, sliderRange } from '../../../core/rules-editing/constants'
import type { ProjectDocument } from '../../../core/project/document'
import { childOf } from '../../../core/project/json'
import { effectiveRules, presetOf } from '../../../core/project/presets'
import UiSlider from '../../components/UiSlider.vue'
import UiSwitch from '../../components/UiSwitch.vue'

/** A slider or a toggle for one constant of a document. The slot holds the box in which it is typed. */
const { document, name, label } = defineProps<{
  document: ProjectDocument
  name: string
  label: string
  disabled?: boolean
}>()
const emit = defineEmits<{ drag: [value: number]; commit: [value: number] }>()

const rules = computed(() => effectiveRules(document))
const value = computed(() => childOf(rules.value.constants, name) ?? null)
const dragged = shallowRef<number | null>(null)
const isDragging = shallowRef(false)
/** The range follows typed values, but holds still under the slider's own. */
const anchor = shallowRef(value.value)
watch(value, (next) => {
  if (next !== dragged.value) anchor.value = next
  if (!isDragging.value) dragged.value = null
})
const range = computed(() => {
  const usual = childOf(presetOf(document).rules.constants, name) ?? anchor.value
  return sliderRange(Number(usual), Number(anchor.value))
})

function drag(to: number): void {
  isDragging.value = true
  dragged.value = to
  emit('drag', to)
}

function release(at: number): void {
  isDragging.value = false
  emit('commit', at)
}
</script>

<template>
  <div v-if="isToggle(rules, name, value)" class="toggle row">
    <UiSwitch
      hide-label
      :label
      :disabled
      :model-value="value === 1"
      @update:model-value="emit('commit', Number($event))"
    />
    <span class="muted small" aria-hidden="true">{{ value ? 'On' : 'Off' }}</span>
  </div>
  <div v-else class="constant" :class="{ slides: typeof value === 'number' }">
    <UiSlider
      v-if="typeof value === 'number'"
      v-bind="range"
      :label
      :disabled
      :model-value="dragged ?? value"
      @update:model-value="drag"
      @commit="release"
      @pointerup="isDragging && dragged === value && release(value)"
    />
    <output v-if="isDragging && dragged !== null" class="number">{{ formatNumber(dragged, 4) }}</output>
    <slot v-else :value />
  </div>
</template>

<style scoped>
.toggle,
output,
.constant > input[type='range'] {
  height: var(--control);
}

.slides {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 64px;
  gap: 8px;
}

/* A constant in error needs the whole line for its message. */
.slides:has(p) {
  grid-template-columns: minmax(0, 1fr);
}

.slides > :deep(input) {
  width: 100%;
}

output {
  padding-left: 8px;
  line-height: var(--control);
}
</style>
