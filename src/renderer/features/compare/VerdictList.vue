<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import { doubtsNote, verdictSentence, type VerdictChange } from '../../../core/compare/verdict-changes'
import { useInquiry } from './inquiry'
import { useCompare } from './store'

const { verdicts } = defineProps<{ verdicts: readonly VerdictChange[] }>()
const [compare, inquiry] = [useCompare(), useInquiry()]
const shown = ref(10)
const sure = computed(() => verdicts.filter(({ inDoubt }) => !inDoubt))
const doubts = computed(() => doubtsNote(verdicts))
</script>

<template>
  <div>
    <button
      v-for="(verdict, index) in sure.slice(0, shown)"
      :key="index"
      type="button"
      class="list-line row"
      @click="inquiry.ask({ kind: 'verdict', verdict })"
    >
      <span class="grow">{{ verdictSentence(verdict) }}</span>
      <span v-if="inquiry.tiers.length > 1" class="muted small">{{
        compare.nameOf('tiers', String(verdict.tier))
      }}</span>
      <ChevronRight class="muted" :size="13" aria-hidden="true" />
    </button>
    <button v-if="sure.length > shown" type="button" class="link small" @click="shown = Infinity">
      Show all {{ sure.length }}
    </button>
    <p v-if="doubts" class="muted small">{{ doubts }}</p>
  </div>
</template>
