<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import UiBadge from '../../components/UiBadge.vue'

defineProps<{ passed: boolean }>()
</script>

<template>
  <UiBadge :tone="passed ? 'gain' : 'loss'">
    <component :is="passed ? Check : X" :size="12" aria-hidden="true" />
    {{ passed ? 'Passed' : 'Failed' }}
  </UiBadge>
</template>
