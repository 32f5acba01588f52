<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import { verdictSentence, type VerdictChange } from '../../../core/compare/verdict-changes'
import { useInquiry } from './inquiry'
import { useCompare } from './store'

const { verdicts } = defineProps<{ verdicts: readonly VerdictChange[] }>()
const [compare, inquiry] = [useCompare(), useInquiry()]
const shown = ref(10)
const sureFirst = computed(() => verdicts.toSorted((a, b) => Number(!!a.inDoubt) - Number(!!b.inDoubt)))
</script>

<template>
  <div>
    <button
      v-for="(verdict, index) in sureFirst.slice(0, shown)"
      :key="index"
      type="button"
      class="list-line row"
      :class="{ muted: verdict.inDoubt }"
      @click="inquiry.ask({ kind: 'verdict', verdict })"
    >
      <span class="grow"
        >{{ verdictSentence(verdict) }}{{ verdict.inDoubt ? ' (within sampling error)' : '' }}</span
      >
      <span v-if="inquiry.tiers.length > 1" class="muted small">{{
        compare.nameOf('tiers', String(verdict.tier))
      }}</span>
      <ChevronRight class="muted" :size="13" aria-hidden="true" />
    </button>
    <button v-if="verdicts.length > shown" type="button" class="link small" @click="shown = Infinity">
      Show all {{ verdicts.length }}
    </button>
  </div>
</template>
