<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Ending } from '../../../core/explain/battle/study'
import { formatCount } from '../../../core/wording/numbers'
import { battleReplayJob, studyJob, type BattleQuestion } from '../../../ipc/jobs/battle'
import UiButton from '../../components/UiButton.vue'
import UiNotice from '../../components/UiNotice.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import { useJob } from '../../composables/job'
import WorkResult from '../matchup/WorkResult.vue'
import ReplaySteps from './ReplaySteps.vue'

const { battle } = defineProps<{ battle: BattleQuestion }>()
const study = useJob(studyJob, () => battle)
const chosen = shallowRef<Ending | null>(null)
/** How many times another was asked for. */
const skipped = shallowRef(0)

const examples = computed(() => study.result?.examples ?? { win: [], loss: [], draw: [] })
const ending = computed({
  get: (): Ending =>
    chosen.value ??
    (['loss', 'win', 'draw'] as const).find((one) => examples.value[one].length > 0) ??
    'loss',
  set(next) {
    chosen.value = next
    skipped.value = 0
  },
})
const endings = computed(() =>
  (['win', 'loss', 'draw'] as const)
    .filter((value) => value !== 'draw' || examples.value.draw.length > 0)
    .map((value) => ({ value, label: `A typical ${value}` })),
)
const sample = computed(() => {
  const samples = examples.value[ending.value]
  return samples.at(skipped.value % (samples.length || 1))
})
const replay = useJob(battleReplayJob, () =>
  sample.value === undefined ? null : { ...battle, sample: sample.value },
)
</script>

<template>
  <WorkResult v-slot="{ result }" :work="study">
    <div class="row wrap">
      <UiSegmented v-model="ending" label="Ending" :options="endings" />
      <UiButton
        variant="default"
        small
        data-repeats
        :icon="Dices"
        label="Another like it"
        @click="skipped++"
      />
    </div>
    <UiNotice v-if="sample === undefined">
      No {{ ending }} came up in {{ formatCount(result.samples, 'battle') }}.
    </UiNotice>
    <WorkResult v-else v-slot="{ result: told }" :work="replay">
      <ReplaySteps :key="sample" :replay="told" />
    </WorkResult>
  </WorkResult>
</template>
