<script setup lang="ts">
import { Check, CircleAlert, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { sumOfFights } from '../../core/boards/verdicts'
import { formatCount, formatNumber } from '../../core/wording/numbers'
import UiPopover from '../components/UiPopover.vue'
import GuideHint from '../features/guide/GuideHint.vue'
import { runAction } from '../plugins/actions'
import { usePreferences } from '../stores/preferences'
import { useProject } from '../stores/project'
import { useResults } from '../stores/results'
import { errorLabel, METHOD_TEXTS } from './solving'
import SolvingFields from './SolvingFields.vue'

const SAVE_TEXTS = {
  saved: 'Saved',
  saving: 'Saving…',
  failed: 'Not saved',
  conflict: 'Not saved',
  damaged: 'Not saved',
}

const [project, results, preferences] = [useProject(), useResults(), usePreferences()]
const progress = computed(() => results.progress)
const underway = computed(() => {
  const { state, done, total } = progress.value
  if (total === 0) return state === 'running' ? 'Reading the project…' : 'Stopped'
  return `${state === 'running' ? 'Solving' : 'Stopped at'} ${formatNumber(done)} of ${formatCount(total, 'matchup')}`
})

const outcome = computed(() => {
  const { total, distinct, exact } = sumOfFights(
    Array.from(results.working.verdicts.values(), ({ fights }) => fights),
  )
  if (total === 0) return 'No fights solved'
  const exactShare = Math.floor((100 * exact) / distinct)
  const exactness = exactShare === 100 ? 'all exact' : exact === 0 ? 'sampled' : `${exactShare}% exact`
  return `${formatCount(total, 'fight')} solved, ${exactness}`
})

const errors = computed(() => project.problems.filter(({ severity }) => severity === 'error').length)
const problems = computed(() => {
  const warnings = project.problems.length - errors.value
  const counts = [
    errors.value && formatCount(errors.value, 'error'),
    warnings && formatCount(warnings, 'warning'),
  ]
  return counts.filter(Boolean).join(', ')
})

const method = computed(() => {
  const { method, error } = preferences.current
  const samplesToTarget = method === 'auto' || method === 'sampled'
  return METHOD_TEXTS[method].label + (samplesToTarget ? `, ${errorLabel(error)}` : '')
})
const saveKind = computed(() => project.current?.save.kind ?? 'saved')
</script>

<template>
  <footer class="row small muted">
    <div class="sweep row grow" :data-sweep="progress.state">
      <template v-if="progress.state === 'done'">
        <Check :size="13" aria-hidden="true" />
        <span class="truncate" role="status">{{ outcome }}</span>
        <span v-if="progress.failed > 0" class="danger"
          >{{ formatCount(progress.failed, 'matchup') }} failed</span
        >
      </template>
      <template v-else>
        <progress aria-label="Matchups solved" :value="progress.done" :max="Math.max(1, progress.total)" />
        <button
          v-if="progress.state === 'running'"
          type="button"
          class="link"
          @click="runAction('cancelSweep')"
        >
          Cancel
        </button>
        <button v-else type="button" class="link" @click="runAction('resumeSweep')">Resume</button>
        <span class="truncate number">{{ underway }}</span>
      </template>
    </div>
    <GuideHint />
    <button
      v-if="problems"
      type="button"
      class="item row hoverable rigid"
      :class="errors ? 'danger' : 'warning'"
      @click="runAction('problems')"
    >
      <component :is="errors ? CircleAlert : TriangleAlert" :size="13" aria-hidden="true" />
      {{ problems }}
    </button>
    <span class="baseline truncate wide-only">Baseline: {{ project.current?.baselineLabel }}</span>
    <UiPopover label="How fights are solved" align="end" :width="300">
      <template #trigger
        ><button type="button" class="item hoverable rigid">Method: {{ method }}</button></template
      >
      <SolvingFields />
    </UiPopover>
    <span class="save" :class="{ danger: saveKind !== 'saved' && saveKind !== 'saving' }">
      {{ project.readOnly ? 'Read-only' : SAVE_TEXTS[saveKind] }}
    </span>
  </footer>
</template>

<style scoped>
footer {
  grid-column: 2;
  height: 28px;
  padding: 0 6px;
  white-space: nowrap;
}
progress {
  flex: none;
  width: 96px;
}
.item {
  gap: 4px;
  padding: 2px 6px;
  border-radius: 4px;
}
.baseline {
  max-width: 260px;
  padding: 0 6px;
}
.save {
  min-width: 48px;
  text-align: right;
}
</style>
