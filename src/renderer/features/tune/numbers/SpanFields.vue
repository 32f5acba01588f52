<script setup lang="ts">
import { computed } from 'vue'
import { numberName } from '../../../../core/tune/numbers/catalog'
import { knobAt, tidy, type Knob } from '../../../../core/tune/numbers/knob'
import { spanFault, type Span } from '../../../../core/tune/numbers/span'
import UiNumberField from '../../../components/UiNumberField.vue'
import { useProject } from '../../../stores/project'

const ENDS = { from: 'from', to: 'to', step: 'step' } as const
const TURNED_BY: Record<Knob['form'], string> = {
  number: '',
  range: ', by its low end',
  dice: ', by its flat part',
  formula: ', by an added amount',
}

/** A number's name and its range. The slot is for a button at the end. */
const span = defineModel<Span>({ required: true })
const project = useProject()
const knob = computed(() => knobAt(project.document, span.value.path))
const name = computed(() =>
  knob.value ? numberName(project.document, span.value.path) : 'A number that is gone',
)
const scale = computed(() => (knob.value?.isShare ? 100 : 1))
const fault = computed(() => knob.value && spanFault(knob.value, span.value))
</script>

<template>
  <div class="span row" role="group" :aria-label="name">
    <div class="name grow">
      <div class="truncate" :title="name">{{ name }}</div>
      <p v-if="fault" class="danger small" role="alert">{{ fault }}</p>
      <p v-else-if="knob" class="muted small truncate">
        Now {{ knob.text(knob.value) }}{{ TURNED_BY[knob.form] }}
      </p>
    </div>
    <template v-for="(word, end) in ENDS" :key="end">
      <span class="muted small" aria-hidden="true">{{ word }}</span>
      <UiNumberField
        :label="`${name}: ${word}`"
        :model-value="tidy(span[end] * scale)"
        @update:model-value="span = { ...span, [end]: tidy($event / scale) }"
      />
    </template>
    <span v-if="scale > 1" class="muted small">%</span>
    <slot />
  </div>
</template>

<style scoped>
.span {
  gap: 5px;
}
.name {
  line-height: 1.25;
}
.span :deep(input) {
  flex: none;
  width: 52px;
  padding: 0 6px;
}
.span :deep(input::-webkit-inner-spin-button) {
  display: none;
}
</style>
