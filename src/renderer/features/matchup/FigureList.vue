<script setup lang="ts">
import type { Figure } from '../../../core/explain/figure'
import FormulaWork from './FormulaWork.vue'
import { SOURCE_LABELS } from './wording'

defineProps<{ figures: readonly Figure[] }>()
</script>

<template>
  <ul class="figures">
    <li
      v-for="({ label, text, parts = [], formula }, index) in figures"
      :key="index"
      class="fact"
      :data-figure="label"
    >
      <p class="line breaks row spread">
        <span>{{ label }}</span>
        <strong class="number">{{ text }}</strong>
      </p>
      <div class="detail small">
        <FormulaWork v-if="formula" :formula="formula" />
        <template v-for="(part, at) in parts" :key="at">
          <template v-if="parts.length > 1 || part.source !== 'enemy'">
            <p class="line muted breaks row spread">
              <span
                >{{ part.label }} <i>{{ SOURCE_LABELS[part.source] }}</i></span
              >
              <span class="number">{{ part.text }}</span>
            </p>
            <FormulaWork v-if="part.formula" :formula="part.formula" />
          </template>
        </template>
      </div>
    </li>
  </ul>
</template>

<style scoped>
.line > :last-child {
  flex: none;
}
.detail {
  padding-left: 6px;
}
i {
  font-size: var(--text-xs);
}
</style>
