<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { numberName } from '../../../../core/tune/numbers/catalog'
import { knobAt, tidy, type Knob } from '../../../../core/tune/numbers/knob'
import { spanFault, type Span } from '../../../../core/tune/numbers/span'
import UiButton from '../../../components/UiButton.vue'
import UiNumberField from '../../../components/UiNumberField.vue'
import { useProject } from '../../../stores/project'

const ENDS = ['from', 'to', 'step'] as const
const TURNED_BY: Record<Knob['form'], string> = {
  number: '',
  range: ', by its low end',
  dice: ', by its flat part',
  formula: ', by an added amount',
}

/** Each number's name and range, with a button that takes it off the list. */
defineProps<{ removeLabel: string }>()
const spans = defineModel<readonly Span[]>({ required: true })
const project = useProject()
const entries = computed(() =>
  spans.value.map((span) => {
    const knob = knobAt(project.document, span.path)
    const name = knob ? numberName(project.document, span.path) : 'A number that is gone'
    const fault = knob && spanFault(knob, span)
    const base = knob?.base?.()
    // A formula's range is typed in what it comes to, though it is kept as amounts to add.
    const isTotal = base !== undefined && (Number.isInteger(base) || !knob?.isWhole)
    const offsets = { from: isTotal ? base : 0, to: isTotal ? base : 0, step: 0 }
    const turnedBy = knob && !isTotal ? TURNED_BY[knob.form] : ''
    const scale = knob?.isShare ? 100 : 1
    return { key: JSON.stringify(span.path), span, knob, name, fault, scale, offsets, turnedBy }
  }),
)
</script>

<template>
  <div
    v-for="({ key, span, knob, name, fault, scale, offsets, turnedBy }, at) in entries"
    :key
    class="span row"
    role="group"
    :aria-label="name"
  >
    <div class="name grow">
      <div class="truncate" :title="name">{{ name }}</div>
      <p v-if="fault" class="danger small" role="alert">{{ fault }}</p>
      <p v-else-if="knob" class="muted small">Now {{ knob.text(knob.value) }}{{ turnedBy }}</p>
    </div>
    <template v-for="end in ENDS" :key="end">
      <span class="muted small" aria-hidden="true">{{ end }}</span>
      <UiNumberField
        :label="`${name}: ${end}`"
        :model-value="tidy((span[end] + offsets[end]) * scale)"
        @update:model-value="spans = spans.with(at, { ...span, [end]: tidy($event / scale - offsets[end]) })"
      />
    </template>
    <span v-if="scale > 1" class="muted small">%</span>
    <UiButton :icon="X" :label="removeLabel" @click="spans = spans.toSpliced(at, 1)" />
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
