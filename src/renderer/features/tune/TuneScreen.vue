<script setup lang="ts">
import { Lightbulb, Plus, WandSparkles } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { AXES, listOn } from '../../../core/compare/axes'
import type { Path } from '../../../core/problem'
import { requireKnob } from '../../../core/tune/numbers/knob'
import { usualSpan } from '../../../core/tune/numbers/span'
import { suspectsOf, suspectsOfGoals } from '../../../core/tune/numbers/suspects'
import UiButton from '../../components/UiButton.vue'
import { useProject } from '../../stores/project'
import { useGoals } from './goals/store'
import NumberPicker from './numbers/NumberPicker.vue'
import SpanFields from './numbers/SpanFields.vue'
import AimForm from './search/AimForm.vue'
import { useTuning } from './search/store'
import TuneResults from './search/TuneResults.vue'

const [project, goals, tuning] = [useProject(), useGoals(), useTuning()]

const suggestions = computed(() => {
  const { aim, matchup, ignored, spans } = tuning
  const sides =
    matchup && AXES.map((side) => ({ ...matchup, list: listOn(matchup.board, side), id: matchup[side] }))
  const suspects =
    aim === 'target'
      ? suspectsOf(project.document, sides ?? [])
      : suspectsOfGoals(
          project.document,
          goals.failed.filter(({ goal }) => !ignored.includes(goal.id)),
        )
  const listed = new Set(spans.map(({ path }) => JSON.stringify(path)))
  return suspects.filter(({ path }) => !listed.has(JSON.stringify(path)))
})

const answer = useTemplateRef('answer')

/** In a narrow window the proposals are below the form. */
function start(): void {
  void tuning.start()
  void nextTick(() => answer.value?.scrollIntoView({ block: 'nearest' }))
}

function add(path: Path): void {
  tuning.allow([usualSpan(requireKnob(project.document, path))])
}
</script>

<template>
  <div class="tune stacking pane">
    <div class="question pane">
      <div class="parts scroll padded stack">
        <AimForm />
        <section class="stack" aria-label="Numbers that may move">
          <div class="row">
            <h2 class="grow eyebrow">Numbers that may move</h2>
            <UiButton
              small
              :icon="Lightbulb"
              :disabled="suggestions.length === 0"
              @click="tuning.allow(suggestions)"
              >Suggest</UiButton
            >
            <NumberPicker :except="tuning.spans.map(({ path }) => path)" @pick="add">
              <UiButton small :icon="Plus">Add a number</UiButton>
            </NumberPicker>
          </div>
          <SpanFields v-model="tuning.spans" remove-label="Lock this number" />
          <p v-if="tuning.spans.length === 0" class="muted">
            Every number is locked. Press Suggest for those most likely to help, or add your own.
          </p>
        </section>
      </div>
      <div class="start stack line-above">
        <UiButton variant="primary" :icon="WandSparkles" :disabled="!tuning.request" @click="start"
          >Find proposals</UiButton
        >
      </div>
    </div>
    <div ref="answer" class="pane"><TuneResults /></div>
  </div>
</template>

<style scoped>
.tune {
  display: grid;
  grid-template: minmax(0, 1fr) / min(500px, 55%) minmax(0, 1fr);
}
.question {
  border-right: 1px solid var(--border);
}
.parts {
  gap: 20px;
}
.start {
  padding: 10px 16px;
}
@media (width < 900px) {
  .tune > .pane {
    flex: none;
    height: auto;
    border-right: 0;
  }
  .tune :deep(.scroll) {
    flex: none;
  }
}
</style>
