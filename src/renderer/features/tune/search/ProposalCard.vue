<script setup lang="ts">
import { Check, GitCompareArrows } from '@lucide/vue'
import { computed } from 'vue'
import { matchupName } from '../../../../core/boards/sentences'
import { measureInfo } from '../../../../core/measures'
import { measureName } from '../../../../core/wording/figures'
import { formatCount, formatMeasureShift } from '../../../../core/wording/numbers'
import { RETEST_WORDS, type Proposal, type Shift, figureText } from '../../../../core/tune/search/proposal'
import { WORKING } from '../../../../ipc/schemas'
import { useCompare } from '../../compare/store'
import UiBadge from '../../../components/UiBadge.vue'
import UiButton from '../../../components/UiButton.vue'
import { useProject } from '../../../stores/project'
import { useView } from '../../../stores/view'
import { useGoals } from '../goals/store'
import { nameOf } from '../names'
import { useTuning } from './store'

const { proposal, title } = defineProps<{ proposal: Proposal; title: string; isFirst?: boolean }>()
const [project, view, goals, tuning] = [useProject(), useView(), useGoals(), useTuning()]
const isUsable = computed(() => proposal.edit.length > 0 && !tuning.isOutdated)
const isApplied = computed(() => tuning.applied?.proposal === proposal)
const shown = (value: number): string => figureText(proposal, proposal.measure, value)
const figure = computed(() => {
  const { measure, value, win } = proposal
  const wins = win === null ? [] : [`Wins ${figureText(proposal, 'win', win)}`]
  const other = measure === 'win' || value === null ? [] : [`${measureInfo(measure).label} ${shown(value)}`]
  return [...other, ...wins].join(' · ')
})
const isGain = ({ before, after }: Shift): boolean =>
  after > before === (measureInfo(proposal.measure).better === 'higher')
const goalGroups = computed(() =>
  [
    { label: 'Fixes', tone: 'gain', ids: proposal.fixes },
    { label: 'Breaks', tone: 'loss', ids: proposal.breaks },
    { label: 'Makes worse', tone: 'loss', ids: proposal.worsens },
    {
      label: 'Still failing',
      tone: '',
      ids: proposal.stillFailing.filter((id) => !proposal.worsens.includes(id)),
    },
  ].filter(({ ids }) => ids.length > 0),
)

/** Opens on the tier that it was made for, or else where it is felt most. */
function compare(): void {
  const mended = goals.failed.find(({ goal }) => proposal.fixes.includes(goal.id))?.offenders.at(0)
  const felt = tuning.run?.request.matchup ?? mended ?? proposal.sideEffects?.largest.at(0)
  if (felt) [view.board, view.tier] = [felt.board, felt.tier]
  else view.showTierOf(proposal.edit[0].path)
  useCompare().open(WORKING, { kind: 'working', changes: proposal.edit }, { after: title })
}
</script>

<template>
  <article class="card stack" :aria-label="title">
    <div class="row wrap">
      <h3>{{ title }}</h3>
      <UiBadge :tone="proposal.meetsAim ? 'gain' : 'warning'">{{
        proposal.meetsAim ? 'Meets the aim' : 'Falls short'
      }}</UiBadge>
      <span class="grow number">{{ figure }}</span>
      <UiBadge v-if="isApplied" tone="accent">Applied</UiBadge>
      <template v-else>
        <UiButton :icon="GitCompareArrows" :disabled="!isUsable" @click="compare">Open in Compare</UiButton>
        <UiButton
          :variant="isFirst ? 'primary' : 'default'"
          :icon="Check"
          :disabled="!isUsable || project.readOnly"
          @click="tuning.apply(proposal)"
          >Apply</UiButton
        >
      </template>
    </div>
    <dl :class="{ stale: tuning.isOutdated && !isApplied }">
      <dt class="muted">Changes</dt>
      <dd>
        <div v-for="{ text } in proposal.changes" :key="text.name" class="line row gap-6">
          <span class="grow truncate">{{ text.name }}</span>
          <span class="muted">{{ text.before }} →</span>
          <strong>{{ text.after }}</strong>
        </div>
        <template v-if="proposal.changes.length === 0">None</template>
      </dd>
      <template v-if="proposal.retest">
        <dt class="muted">Retest</dt>
        <dd :class="{ loss: proposal.retest === 'refuted' }">{{ RETEST_WORDS[proposal.retest] }}</dd>
      </template>
      <template v-for="{ label, tone, ids } in goalGroups" :key="label">
        <dt class="muted">{{ label }}</dt>
        <dd :class="tone">
          <div v-for="id in ids" :key="id">{{ goals.titleOf(id) }}</div>
        </dd>
      </template>
      <template v-if="proposal.sideEffects">
        <dt class="muted">Side effects</dt>
        <dd v-if="proposal.sideEffects.moved === 0">
          No other matchup moves in {{ measureName(proposal.measure) }}.
        </dd>
        <dd v-else>
          <details :open="isFirst">
            <summary>
              {{ formatCount(proposal.sideEffects.moved, 'matchup moves', 'matchups move') }} in
              {{ measureName(proposal.measure) }}
            </summary>
            <div v-for="(shift, at) in proposal.sideEffects.largest" :key="at" class="line row gap-6">
              <span class="grow truncate">{{ matchupName(shift, nameOf) }}</span>
              <span class="muted number">{{ shown(shift.before) }} → {{ shown(shift.after) }}</span>
              <span class="shift number" :class="isGain(shift) ? 'gain' : 'loss'">{{
                formatMeasureShift(proposal.measure, shift.after - shift.before)
              }}</span>
            </div>
          </details>
        </dd>
      </template>
    </dl>
  </article>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: 84px minmax(0, 1fr);
  gap: 8px 12px;
}
dd {
  max-width: 560px;
}
.line {
  min-height: 20px;
  white-space: nowrap;
}
.shift {
  width: 72px;
  text-align: right;
}
</style>
