<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { fieldAt } from '../../../core/project/fields'
import { childOf } from '../../../core/project/json'
import { presetOf } from '../../../core/project/presets'
import UiButton from '../../components/UiButton.vue'
import { setField } from '../data/fields/form-edits'
import { useProject } from '../../stores/project'

/** One key of the rules: its title, its help, and the way back to the preset's. */
const { name } = defineProps<{ name: string }>()
const project = useProject()
const path = computed(() => ['rules', name])
const field = computed(() => fieldAt(path.value))
const isOwn = computed(() => childOf(project.document.rules, name) !== undefined)
const reset = computed(
  () => `Reset ${field.value?.label.toLowerCase()} to ${presetOf(project.document).title}`,
)
</script>

<template>
  <div class="section stack gap-6" role="group" :aria-label="field?.label" :data-path="JSON.stringify(path)">
    <div class="heading">
      <h3>{{ field?.label }}</h3>
      <p class="muted small">{{ field?.help }}</p>
      <p v-if="field?.options && field.kind === 'formula'" class="muted small">
        The choices: {{ field.options.join(', ') }}.
      </p>
    </div>
    <slot />
    <UiButton
      v-if="isOwn && !project.readOnly"
      class="reset"
      small
      :icon="RotateCcw"
      :label="reset"
      @click="setField(reset, path, undefined)"
    />
  </div>
</template>

<style scoped>
.section {
  position: relative;
}

.heading {
  padding-right: 28px;
}

.reset {
  position: absolute;
  top: 0;
  right: 0;
}
</style>
