<script setup lang="ts">
import { Check, TriangleAlert, X } from '@lucide/vue'
import { computed } from 'vue'
import { isIncomplete, type GoalOutcome } from '../../../../core/tune/goals/outcome'
import UiBadge from '../../../components/UiBadge.vue'

const LOOKS = {
  passed: { tone: 'gain', icon: Check, text: 'Passed' },
  failed: { tone: 'loss', icon: X, text: 'Failed' },
  unknown: { tone: 'warning', icon: TriangleAlert, text: 'Not judged' },
} as const

const { outcome } = defineProps<{ outcome: GoalOutcome }>()
const look = computed(() => {
  if (outcome.passed) return LOOKS.passed
  return isIncomplete(outcome) && outcome.offenders.length === 0 ? LOOKS.unknown : LOOKS.failed
})
</script>

<template>
  <UiBadge :tone="look.tone">
    <component :is="look.icon" :size="12" aria-hidden="true" />
    {{ look.text }}
  </UiBadge>
</template>
