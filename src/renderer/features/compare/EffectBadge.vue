<script setup lang="ts">
import { effectText, type ItemEffect } from '../../../core/compare/effect'
import UiBadge from '../../components/UiBadge.vue'

const TONES = { buff: 'gain', nerf: 'loss', mixed: 'warning', none: 'neutral' } as const
const LABELS = { buff: 'Buff', nerf: 'Nerf', mixed: 'Mixed', none: 'No effect' }

defineProps<{ effect?: ItemEffect | null; list: string }>()
</script>

<template>
  <span
    v-if="effect"
    class="effect row gap-6"
    title="The effect of these changes alone, with all else as it is after"
  >
    <span class="muted small number">{{ effectText(effect, list) }}</span>
    <UiBadge :tone="TONES[effect.direction]">{{ LABELS[effect.direction] }}</UiBadge>
  </span>
</template>
