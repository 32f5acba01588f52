<script setup lang="ts">
import { MousePointerClick } from '@lucide/vue'
import { computed } from 'vue'
import UiEmpty from '../../components/UiEmpty.vue'
import AttributionView from './AttributionView.vue'
import ImpactView from './ImpactView.vue'
import { useInquiry } from './inquiry'
import { useCompare } from './store'

const [compare, inquiry] = [useCompare(), useInquiry()]
const changes = computed(() => {
  const keys = new Set(inquiry.question?.kind === 'changes' ? inquiry.question.keys : [])
  return compare.diff?.changes.filter(({ key }) => keys.has(key)) ?? []
})
</script>

<template>
  <AttributionView
    v-if="inquiry.question && inquiry.question.kind !== 'changes'"
    :key="JSON.stringify(inquiry.question)"
    :question="inquiry.question"
  />
  <ImpactView v-else-if="changes.length > 0" :key="changes[0].key" :changes="changes" />
  <UiEmpty
    v-else
    :icon="MousePointerClick"
    title="Which edit did that?"
    help="compare"
    text="Click a cell that shifted, or a verdict under Outcome, to see which edits caused it and by how many points each."
  />
</template>
