<script setup lang="ts">
import { ArrowDown, ArrowUp, ChevronRight, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Path } from '../../../../core/problem'
import UiButton from '../../../components/UiButton.vue'
import { useProject } from '../../../stores/project'
import FieldProblems from './FieldProblems.vue'
import { moveEntry, removeEntry } from './form-edits'

/** One of `count` entries of a list whose order matters, such as an effect or a move. */
const { path } = defineProps<{
  path: Path
  title: string
  name: string
  count: number
  isSentence?: boolean
}>()
const open = defineModel<boolean>('open', { default: true })
const project = useProject()
const index = computed(() => Number(path.at(-1)))
</script>

<template>
  <div class="entry stack gap-6" role="group" :aria-label="name" :data-path="JSON.stringify(path)">
    <div class="head row gap-2">
      <button class="row grow gap-2" :aria-expanded="open" @click="open = !open">
        <ChevronRight
          class="rigid"
          :size="13"
          :style="{ rotate: open ? '90deg' : '0deg' }"
          aria-hidden="true"
        />
        <strong class="grow breaks" :class="{ sentence: isSentence }">{{ title }}</strong>
      </button>
      <template v-if="!project.readOnly">
        <template v-if="count > 1">
          <UiButton
            small
            :icon="ArrowUp"
            :label="`Move ${name} up`"
            :disabled="index === 0"
            @click="moveEntry(`Move ${name} up`, path, -1)"
          />
          <UiButton
            small
            :icon="ArrowDown"
            :label="`Move ${name} down`"
            :disabled="index === count - 1"
            @click="moveEntry(`Move ${name} down`, path, 1)"
          />
        </template>
        <UiButton
          small
          :icon="Trash2"
          :label="`Remove ${name}`"
          @click="removeEntry(`Remove ${name}`, path)"
        />
      </template>
    </div>
    <FieldProblems :path :depth="open ? 0 : Infinity" />
    <slot v-if="open" />
  </div>
</template>

<style scoped>
.entry {
  padding: 6px 8px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

strong {
  font-weight: 550;
}

.sentence {
  font-weight: 400;
}

/* Narrow, to leave a sentence its room. */
.head > :deep(.square) {
  width: 18px;
}
</style>
