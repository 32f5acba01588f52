<script setup lang="ts">
import {
  Check,
  CircleHelp,
  Crown,
  EqualApproximately,
  Hourglass,
  Info,
  Shuffle,
  TrendingDown,
} from '@lucide/vue'
import { computed, type Component } from 'vue'
import { formatNumber } from '../../../core/wording/numbers'
import type { Verdicts } from '../../../core/boards/verdicts'
import { summarySentences, type Sentence } from '../../../core/boards/sentences'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import LeadPicker from './LeadPicker.vue'

const LOOKS: Readonly<Record<Sentence['kind'], { icon: Component; tone: string }>> = {
  dominant: { icon: Crown, tone: 'gain' },
  almostNever: { icon: TrendingDown, tone: 'loss' },
  inDoubt: { icon: CircleHelp, tone: 'warning' },
  balanced: { icon: Check, tone: 'gain' },
  trait: { icon: Shuffle, tone: 'accent' },
  draws: { icon: Hourglass, tone: 'warning' },
  approximate: { icon: EqualApproximately, tone: 'warning' },
  noChoice: { icon: Info, tone: 'text-muted' },
}

/** The tables beside it list every verdict, and draw only the rows in view. */
const MAX_SHOWN = 200

const { verdicts } = defineProps<{ verdicts: Verdicts }>()
const [project, view] = [useProject(), useView()]

/** A verdict's evidence follows its last colon, and is set under it in smaller type. */
function inTwoParts({ text, kind }: Sentence): { claim: string; evidence: string } {
  const colon = kind === 'dominant' || kind === 'almostNever' ? text.lastIndexOf(': ') : -1
  return colon < 0
    ? { claim: text, evidence: '' }
    : { claim: text.slice(0, colon + 1), evidence: text.slice(colon + 1) }
}

const sentences = computed(() =>
  summarySentences(verdicts, project.nameOf).map(({ text, kind, list, id }) => ({
    ...inTwoParts({ text, kind }),
    subject: list && id ? { list, id } : null,
    ...LOOKS[kind],
  })),
)
</script>

<template>
  <section class="summary scroll stack padded" aria-label="Summary" tabindex="0">
    <h2>{{ view.tierPlan?.name }}</h2>
    <LeadPicker :verdicts="verdicts" />
    <ul class="grow">
      <li
        v-for="({ claim, evidence, subject, icon, tone }, index) in sentences.slice(0, MAX_SHOWN)"
        :key="index"
      >
        <component
          :is="subject ? 'button' : 'p'"
          class="sentence breaks"
          :title="subject ? 'Show it in the heatmap' : undefined"
          @click="subject && view.showInHeatmap(subject)"
        >
          <component :is="icon" :size="15" :style="{ color: `var(--${tone})` }" aria-hidden="true" />
          <span
            >{{ claim }}<span class="evidence muted small">{{ evidence }}</span></span
          >
        </component>
      </li>
      <li v-if="sentences.length > MAX_SHOWN" class="muted small">
        And {{ formatNumber(sentences.length - MAX_SHOWN) }} more, in the tables.
      </li>
    </ul>
    <dl class="facts small line-above">
      <dt>Fights judged</dt>
      <dd>{{ formatNumber(verdicts.fights.total) }}</dd>
      <dt>Distinct ones</dt>
      <dd>{{ formatNumber(verdicts.fights.distinct) }}</dd>
      <dt>Of those, solved exactly</dt>
      <dd>{{ formatNumber(verdicts.fights.exact) }}</dd>
    </dl>
    <button type="button" class="link small" @click="view.reveal(['verdicts'])">Change the thresholds</button>
  </section>
</template>

<style scoped>
ul {
  margin: 0 -8px;
}
.sentence {
  display: flex;
  gap: 10px;
  width: 100%;
  padding: 7px 8px;
  border-radius: var(--radius);
  font-weight: 500;
}
.evidence {
  display: block;
  font-weight: 400;
}
.sentence svg {
  margin-top: 2px;
}
button.sentence:hover {
  background: var(--sunken);
}
.facts {
  padding-top: 12px;
}
.link {
  align-self: start;
}
</style>
