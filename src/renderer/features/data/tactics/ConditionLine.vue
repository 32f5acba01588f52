<script setup lang="ts">
import { computed } from 'vue'
import { readNumber } from '../../../../core/editing/number-text'
import { CONDITION_KINDS } from '../../../../core/tactics/condition-kinds'
import type { PickedCondition } from '../../../../core/tactics/conditions'
import { conditionNames } from '../../../../core/tactics/edits'
import { conditionWords } from '../../../../core/tactics/sentence'
import UiSelect from '../../../components/UiSelect.vue'
import { useProject } from '../../../stores/project'
import DraftInput from '../fields/DraftInput.vue'
import { sayNotStored } from '../fields/form-edits'
import RemoveButton from '../fields/RemoveButton.vue'

/** One condition in words, with a box for its number and a menu for its name. `store` takes null to remove it. */
const { condition, subject, store } = defineProps<{
  condition: PickedCondition
  subject: string
  store: (change: Partial<PickedCondition> | null) => unknown
}>()
const project = useProject()
const kind = computed(() => CONDITION_KINDS[condition.kind])
const opening = computed(() => (kind.value.field === 'only' ? `${subject} ` : ''))
const parts = computed(() => `${opening.value}${kind.value.words}`.split(/\s*(#%?|@)\s*/).filter(Boolean))
const words = computed(() => opening.value + conditionWords(condition, project.nameOf))
const names = computed(() => {
  const { names: source } = kind.value
  if (!source) return []
  const all = new Set([...conditionNames(project.document, source), condition.name ?? ''])
  return [...all].map((value) => ({ value, label: project.nameOf(source, value) }))
})

function storeAmount(text: string): unknown {
  const amount = readNumber(text.replace(/\s*%$/, ''))
  if (amount === null || amount < 0) return sayNotStored(text, 'Type a number of 0 or more.')
  return store({ amount })
}
</script>

<template>
  <div class="condition row gap-2" role="group" :aria-label="words">
    <span class="words row grow wrap">
      <template v-for="(part, index) in parts" :key="index">
        <span v-if="part.startsWith('#')" class="row gap-2"
          ><DraftInput
            class="number amount"
            inputmode="decimal"
            aria-label="Amount"
            :value="String(condition.amount)"
            :store="storeAmount"
          />{{ part.slice(1) }}</span
        >
        <UiSelect
          v-else-if="part === '@'"
          label="Which"
          :model-value="condition.name"
          :options="names"
          :disabled="project.readOnly"
          @update:model-value="store({ name: $event })"
        />
        <span v-else>{{ part }}</span>
      </template>
    </span>
    <RemoveButton what="this condition" @click="store(null)" />
  </div>
</template>

<style scoped>
.condition {
  padding: 2px 0 2px 6px;
  border-radius: var(--radius);
  background: var(--sunken);
}

.words {
  gap: 2px 4px;
}

input {
  width: 44px;
}

input,
.condition :deep(select) {
  height: 24px;
}
</style>
