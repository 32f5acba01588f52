<script setup lang="ts">
import { WandSparkles } from '@lucide/vue'
import { formatCount } from '../../../../core/wording/numbers'
import { describeResult } from '../../../../core/tune/search/request'
import UiButton from '../../../components/UiButton.vue'
import UiEmpty from '../../../components/UiEmpty.vue'
import UiNotice from '../../../components/UiNotice.vue'
import { useProject } from '../../../stores/project'
import ProposalCard from './ProposalCard.vue'
import { useTuning } from './store'

const [project, tuning] = [useProject(), useTuning()]
</script>

<template>
  <UiEmpty
    v-if="!tuning.run"
    :icon="WandSparkles"
    title="Let the search do the guessing"
    help="tune"
    text="Choose an aim and the numbers that may move, then press Find proposals. Nothing changes until you apply one."
  />
  <section
    v-else
    class="scroll padded"
    aria-label="Proposals"
    tabindex="0"
    :aria-busy="tuning.run.state === 'running'"
  >
    <div class="proposals stack gap-12">
      <div v-if="tuning.run.state === 'running'" class="row">
        <progress aria-label="Searching" />
        <span class="grow muted number">{{
          tuning.run.progress ? `Tried ${formatCount(tuning.run.progress.tried, 'setting')}` : 'Starting…'
        }}</span>
        <UiButton @click="tuning.cancel()">Cancel</UiButton>
      </div>
      <UiNotice v-else-if="tuning.run.error" tone="danger">{{ tuning.run.error }}</UiNotice>
      <UiNotice v-else-if="tuning.applied"
        >Applied.{{
          project.current?.undoLabel === tuning.applied.label ? ' One Undo takes it all back.' : ''
        }}</UiNotice
      >
      <UiNotice v-else-if="tuning.isOutdated" tone="warning"
        >The data has changed since this search. Find proposals again.</UiNotice
      >
      <UiNotice v-else-if="tuning.run.result" :tone="tuning.run.result.reached ? 'accent' : 'warning'">{{
        describeResult(tuning.run.request, tuning.run.result)
      }}</UiNotice>
      <UiNotice v-else tone="warning">The search was cancelled, so a better answer may exist.</UiNotice>

      <template v-if="tuning.run.result">
        <ProposalCard
          v-for="(proposal, at) in tuning.run.result.proposals.filter(({ edit }) => edit.length > 0)"
          :key="at"
          :proposal
          :title="`Proposal ${at + 1}`"
          :is-first="at === 0"
        />
      </template>
      <ProposalCard
        v-else-if="tuning.run.progress?.best"
        :proposal="tuning.run.progress.best"
        title="Best so far"
      />
    </div>
  </section>
</template>

<style scoped>
.proposals {
  max-width: 860px;
}
</style>
